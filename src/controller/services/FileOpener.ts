import type { LevelSource, SourceFile } from '../../model/core/levels/LevelReader';
import { openingOf } from '../../model/core/levels/openingOf';
import { isReplayFile, replayFromBytes } from '../../model/records/replayFile';
import { isScorecard, type Scorecard } from '../../model/records/Scorecard';
import { isPackFile, openLevelOrPack } from '../../model/workshop/openLevelOrPack';
import { gameById } from '../GameDefinition';
import type { Meets } from '../pentathlon/Meets';
import type { RunLoader } from '../run/RunLoader';
import type { OpenedReplay, OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { ScreenStack } from '../screens/ScreenStack';
import type { Shelf } from '../workshop/Shelf';
import type { GameLibrary } from './GameLibrary';
import type { Notices } from './Notices';

interface Dependencies {
  readonly library: GameLibrary;
  readonly shelf: Pick<Shelf, 'adopt'>;
  readonly meets: Pick<Meets, 'check'>;
  readonly loader: RunLoader;
  readonly starter: RunStarter;
  readonly screens: ScreenStack;
  readonly notices: Pick<Notices, 'post' | 'attempt'>;
}

interface Exits {
  readonly play: (run: OpenedRun) => void;
  readonly watch: (replay: OpenedReplay) => void;
  readonly challenge: (card: Scorecard) => void;
}

/** Turns a file into something to play or watch, however it came, and shelves a level. A bad one costs only a message. */
export class FileOpener {
  constructor(
    private readonly deps: Dependencies,
    private readonly exits: Exits,
  ) {}

  async open(source: LevelSource): Promise<void> {
    const { screens, notices } = this.deps;
    if (screens.top?.takeFile?.(source) === true) return;
    await notices.attempt(async () => {
      const { chosen } = source;
      if (chosen !== null && isScorecard((await openingOf(chosen)).bytes)) return this.challenge(chosen);
      const isReplay = chosen !== null && !(await isPackFile(chosen)) && (await isReplayFile(chosen));
      await (isReplay ? this.watch(chosen) : this.play(source));
    });
  }

  private async challenge(file: SourceFile): Promise<void> {
    // No game may run on while it is checked.
    this.deps.screens.top?.pause?.();
    const card = await this.deps.meets.check(await file.read(), file.name);
    this.leaveScreen(() => this.exits.challenge(card));
  }

  private async watch(file: SourceFile): Promise<void> {
    const replay = replayFromBytes(await file.read(), file.name);
    // No game may run on behind a progress bar.
    this.deps.screens.top?.pause?.();
    const opened = await this.deps.loader.openReplay(replay, file.name);
    if (opened !== null) this.leaveScreen(() => this.exits.watch(opened));
  }

  private async play(source: LevelSource): Promise<void> {
    const { library, shelf, screens, starter, notices } = this.deps;
    const allRules = library.games.map(({ rules }) => rules);
    const opened = await openLevelOrPack(source, allRules);
    const { rules, reader, level, warnings } = opened;
    if (warnings[0] !== undefined) {
      const more = warnings.length > 1 ? ` (There are ${warnings.length} warnings in all.)` : '';
      notices.post({ subject: 'file', tone: 'problem', text: warnings[0] + more });
    }
    const run = {
      game: gameById(library.games, rules.id),
      choice: { mode: reader.mode, level, ranked: true },
    };
    // The game does not wait for the shelf.
    if (screens.top?.showLevel === undefined) this.leaveScreen(() => starter.start(run, this.exits.play));
    const id = await shelf.adopt(opened, source.handle);
    if (id !== null) screens.top?.showLevel?.(id);
  }

  private leaveScreen(leave: () => void): void {
    const { screens } = this.deps;
    screens.askToLeave(() => {
      screens.dropKept();
      leave();
    });
  }
}
