import type { LevelSource } from '../model/core/levels/LevelReader';
import { openLevel } from '../model/core/levels/openLevel';
import { messageOf } from '../model/core/messageOf';
import type { Replay } from '../model/records/Replay';
import { isReplayFile, replayFromBytes } from '../model/records/replayFile';
import type { ScoreEntry } from '../model/records/Scores';
import { complete, openReplay } from '../model/replay/rebuild';
import { ReplayPlayer } from '../model/replay/ReplayPlayer';
import { gameById, type GameDefinition } from './GameDefinition';
import { Playback } from './Playback';
import type { RunChoice } from './Runs';
import type { Shell } from './Shell';

type Watch = (playback: Playback<ReplayPlayer>) => void;

interface Exits {
  play(game: GameDefinition, choice: RunChoice): void;
  readonly watch: Watch;
}

/** Turns a file into something to play or watch, however it came. A bad one costs only a message. */
export class FileOpener {
  constructor(private readonly shell: Shell) {}

  open(source: LevelSource, exits: Exits): void {
    this.orExplain(async () => {
      const { chosen } = source;
      if (chosen !== null && (await isReplayFile(chosen))) {
        exits.watch(this.playbackOf(replayFromBytes(await chosen.read(), chosen.name), chosen.name));
      } else {
        await this.openLevel(source, exits);
      }
    });
  }

  /** The replay of a top-ten score. It is stored before the score is signed, so the name comes from the table. */
  openScore({ replay: id = '', name }: ScoreEntry, watch: Watch): void {
    this.orExplain(async () => {
      const replay = replayFromBytes(await this.shell.desktop.readReplay(id), 'The replay');
      watch(this.playbackOf({ ...replay, name }, 'The replay'));
    });
  }

  playbackOf(replay: Replay, fileName = 'The replay'): Playback<ReplayPlayer> {
    try {
      const game = this.shell.library.games.find(({ rules }) => rules.id === replay.game);
      if (game === undefined)
        throw new Error(`It is of a game that this version does not have, "${replay.game}".`);
      return new Playback(
        this.shell,
        game,
        new ReplayPlayer(game.rules, complete(openReplay(game.rules, replay))),
      );
    } catch (error) {
      throw new Error(`${fileName} cannot be played. ${messageOf(error)}`, { cause: error });
    }
  }

  private async openLevel(source: LevelSource, exits: Exits): Promise<void> {
    const { notices } = this.shell;
    const { games } = this.shell.library;
    const allRules = games.map(({ rules }) => rules);
    const { rules, reader, level, warnings } = await openLevel(source, allRules);
    if (warnings[0] !== undefined) {
      const more = warnings.length > 1 ? ` (There are ${warnings.length} warnings in all.)` : '';
      notices.post({ subject: 'file', tone: 'problem', text: warnings[0] + more });
    }
    exits.play(gameById(games, rules.id), { mode: reader.mode, level, ranked: true });
  }

  private orExplain(open: () => Promise<void>): void {
    const { notices } = this.shell;
    notices.withdraw('file');
    open().catch((error: unknown) =>
      notices.post({ subject: 'file', tone: 'problem', text: messageOf(error) }),
    );
  }
}
