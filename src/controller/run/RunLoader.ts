import { messageOf } from '../../model/core/messageOf';
import type { DesktopBridge } from '../../model/records/bridge';
import type { Replay } from '../../model/records/Replay';
import { replayFromBytes } from '../../model/records/replayFile';
import type { SavedRun } from '../../model/records/SavedRun';
import { hasCurrentSnapshots, isFromNewerRules } from '../../model/records/saves';
import type { ScoreEntry } from '../../model/records/Scores';
import { Ghost } from '../../model/replay/Ghost';
import { openReplay, openSave } from '../../model/replay/rebuild';
import { ReplayPlayer } from '../../model/replay/ReplayPlayer';
import type { GameDefinition } from '../GameDefinition';
import type { GameLibrary } from '../services/GameLibrary';
import type { Notices } from '../services/Notices';
import type { ProgressDialog } from '../services/ProgressDialog';
import type { Records } from '../services/Records';
import type { OpenedReplay, OpenedRun } from './runs';

interface Dependencies {
  readonly records: Records;
  readonly library: GameLibrary;
  readonly progress: ProgressDialog;
  readonly notices: Pick<Notices, 'post' | 'withdraw'>;
  readonly desktop: Pick<DesktopBridge, 'readReplay'>;
}

const STORED_REPLAY = 'The replay';
const WHY_REBUILT =
  'It is from another version, so it is played through once. Nothing is lost if you cancel.';
const WHY_CAUGHT_UP = 'Its run is played as far as yours has come. Nothing is lost if you cancel.';

/**
 * Opens saves and replays. One from another release is first rebuilt from its inputs, and stored anew.
 * Each method gives null if the player gave up waiting, or has been told why it cannot be opened.
 */
export class RunLoader {
  constructor(private readonly deps: Dependencies) {}

  async openSave(game: GameDefinition, save: SavedRun): Promise<OpenedRun | null> {
    const { records, progress, notices } = this.deps;
    const { rules, look } = game;
    try {
      const recorder = await progress.run(
        { title: 'Updating your save', text: WHY_REBUILT, accent: look.accent },
        openSave(rules, save),
      );
      if (recorder === null) return null;
      if (!hasCurrentSnapshots(rules, save)) records.storeSave(recorder.save());
      return { game, recorder, startsPaused: true };
    } catch (error) {
      const cause = messageOf(error);
      const text = `The saved ${rules.title} game cannot be continued here. ${cause}`;
      if (isFromNewerRules(rules, save)) {
        notices.post({ subject: 'continue', tone: 'problem', text });
        return null;
      }
      const goodCopy = await records.rejectSave(save, cause);
      return goodCopy && this.openSave(game, goodCopy);
    }
  }

  /** A saved race's ghost joins it where it was left. Any other run is given back as it is. */
  async withGhost(opened: OpenedRun): Promise<OpenedRun | null> {
    const { run, rival } = opened.recorder;
    if (rival === undefined) return opened;
    const ghost = await this.deps.progress.run(
      { title: 'The ghost is catching up', text: WHY_CAUGHT_UP, accent: opened.game.look.accent },
      Ghost.ofRival(run.rules, run.setup, rival).catchUpTo(run.ticks),
    );
    return ghost && { ...opened, ghost };
  }

  /** The replay of a top-ten score. It is stored before the score is signed, so the name comes from the table. */
  async openScore({ replay: id = '', name }: ScoreEntry): Promise<OpenedReplay | null> {
    const { desktop, records, notices } = this.deps;
    notices.withdraw('file');
    try {
      const stored = replayFromBytes(await desktop.readReplay(id), STORED_REPLAY);
      const opened = await this.openReplay({ ...stored, name }, STORED_REPLAY);
      if (opened !== null && opened.player.replay.layout !== stored.layout)
        records.storeReplay(opened.player.replay);
      return opened;
    } catch (error) {
      notices.post({ subject: 'file', tone: 'problem', text: messageOf(error) });
      return null;
    }
  }

  async openReplay(replay: Replay, fileName: string): Promise<OpenedReplay | null> {
    const { library, progress, notices } = this.deps;
    try {
      const game = library.find(replay.game);
      if (game === undefined) throw new Error(library.problemWith(replay.game));
      const current = await progress.run(
        { title: 'Updating the replay', text: WHY_REBUILT, accent: game.look.accent },
        openReplay(game.rules, replay),
      );
      return current && { game, player: new ReplayPlayer(game.rules, current) };
    } catch (error) {
      notices.post({
        subject: 'file',
        tone: 'problem',
        text: `${fileName} cannot be played. ${messageOf(error)}`,
      });
      return null;
    }
  }
}
