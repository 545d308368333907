import { messageOf } from '../../model/core/messageOf';
import type { DesktopBridge } from '../../model/records/bridge';
import type { Replay } from '../../model/records/Replay';
import { replayFromBytes } from '../../model/records/replayFile';
import type { SavedRun } from '../../model/records/SavedRun';
import { hasCurrentSnapshots, isFromNewerRules } from '../../model/records/saves';
import type { ScoreEntry } from '../../model/records/Scores';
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
      const recorder = await progress.run('Updating your save', look.accent, openSave(rules, save));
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
        'Updating the replay',
        game.look.accent,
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
