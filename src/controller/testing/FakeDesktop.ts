import { replayToBytes } from '../../model/records/replayFile';
import { NO_SCORES } from '../../model/records/Scores';
import { DEFAULT_SETTINGS } from '../../model/records/Settings';

/** The main process, with its disk in memory. Hand one to a second app to restart on the same data. */
export class FakeDesktop {
  readonly records: any = { scores: NO_SCORES, settings: DEFAULT_SETTINGS, saves: {}, progress: {} };
  readonly replays = new Map<string, any>();
  readonly files: Uint8Array[] = [];
  /** What it has been asked to do, in order. */
  readonly calls: string[] = [];

  /** It takes longer than the others, so that a write that must wait for it is seen to. */
  async storeScores(scores) {
    await Promise.resolve().then().then();
    this.records.scores = scores;
    return this.note('scores');
  }

  async storeSettings(settings) {
    this.records.settings = settings;
    return true;
  }

  async storeProgress(game, progress) {
    this.records.progress[game] = progress;
    return true;
  }

  async storeReplay(replay) {
    this.replays.set(replay.id, replay);
    return this.note('replay');
  }

  async readReplay(id) {
    return replayToBytes(this.replays.get(id));
  }

  async storeSave(game, save) {
    if (save === null) delete this.records.saves[game];
    else this.records.saves[game] = save;
    return this.note(save === null ? 'no save' : 'save');
  }

  async setSaveAside(game) {
    delete this.records.saves[game];
    this.note('aside');
  }

  async readFile(id) {
    return this.files[id];
  }

  keepAwake() {}
  quit = () => this.note('quit');
  stayOpen = () => this.note('stay');
  readyToClose = () => this.note('close');

  private note(call: string) {
    this.calls.push(call);
    return true;
  }
}
