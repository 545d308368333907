import { mergeLogbooks, NO_LOGBOOK } from '../../model/records/Logbook';
import { mergeProgress, mergeScores } from '../../model/records/merge';
import { finishName } from '../../model/records/names';
import { nameProblem, newProfile } from '../../model/records/Profile';
import { NO_PROGRESS } from '../../model/records/Progress';
import { replayToBytes } from '../../model/records/replayFile';
import { slotKey } from '../../model/records/SaveSlot';
import { scorecardToBytes } from '../../model/records/Scorecard';
import { NO_SCORES } from '../../model/records/Scores';
import { DEFAULT_MACHINE_SETTINGS } from '../../model/records/Settings';
import { FakeWorkshop } from './FakeWorkshop';

const newPlayer = (id: string, name?: string): any => ({
  id,
  profile: newProfile('2030-01-01T00:00:00Z', name),
  saves: [],
  progress: {},
});

/** The main process, with its disk in memory. Hand one to a second app to restart on the same data. */
export class FakeDesktop extends FakeWorkshop {
  scores: any = NO_SCORES;
  settings = DEFAULT_MACHINE_SETTINGS;
  playing = newPlayer('first');
  players = [this.playing];
  /** What the next rejected save gives way to. */
  goodCopy: any = null;
  readonly replays = new Map<string, any>();
  readonly logbooks = {};
  readonly scorecards = new Map<string, any>();
  readonly exportedCards: any[] = [];
  clipboard = '';
  /** What it has been asked to do, in order. */
  readonly calls: string[] = [];
  isKeptAwake = false;
  private added = 0;

  get records() {
    const profiles = this.players.map(({ id, profile }) => ({ id, name: profile.name }));
    const playerSettings = Object.fromEntries(this.players.map(({ id, profile }) => [id, profile.settings]));
    return structuredClone({
      scores: this.scores,
      settings: this.settings,
      profiles,
      playerSettings,
      player: this.playing,
    });
  }

  async readRecords() {
    return this.records;
  }

  async storeScores({ before, after }) {
    this.scores = mergeScores(after, this.scores, before);
    return this.note('scores');
  }

  async storeSettings(change) {
    this.settings = { ...this.settings, ...change };
    return true;
  }

  async storeProfile(id, { settings, ...change }) {
    const { profile } = this.player(id);
    Object.assign(profile, change, { settings: { ...profile.settings, ...settings } });
    return true;
  }

  async storeProgress(id, game, { before, after }) {
    const { progress } = this.player(id);
    progress[game] = mergeProgress(after, progress[game] ?? NO_PROGRESS, before);
    return true;
  }

  async storeReplay(replay) {
    this.replays.set(replay.id, replay);
    return this.note('replay');
  }

  async readReplay(id) {
    return this.scorecards.has(id)
      ? scorecardToBytes(this.scorecards.get(id))
      : replayToBytes(this.replays.get(id));
  }

  readLogbooks = async () => structuredClone(this.logbooks);
  exportScorecard = async (_name, card) => this.exportedCards.push(card) > 0;
  copyText = (text) => (this.clipboard = text);

  async storeScorecard(profile, id, card, entries) {
    this.scorecards.set(id, card);
    this.logbooks[profile] = mergeLogbooks(entries, this.logbooks[profile] ?? NO_LOGBOOK);
    return true;
  }

  async storeSave(id, save) {
    this.replaceSave(id, save, save);
    return this.note('save');
  }

  async clearSave(id, slot) {
    this.replaceSave(id, slot, null);
    return this.note('no save');
  }

  async rejectSave(id, slot) {
    const copy = this.goodCopy;
    this.goodCopy = null;
    this.replaceSave(id, slot, copy);
    this.note('aside');
    return copy;
  }

  holdSave() {}
  reportCrash = async () => this.note('crash');

  async addProfile(typed) {
    const problem = nameProblem(finishName(typed), this.records.profiles);
    if (problem === null)
      this.players.push((this.playing = newPlayer(`p${++this.added}`, finishName(typed))));
    return problem;
  }

  async renameProfile(id, typed) {
    const name = finishName(typed);
    const problem = nameProblem(
      name,
      this.records.profiles.filter((other) => other.id !== id),
    );
    if (problem === null) Object.assign(this.player(id).profile, { name, lastName: name });
    return problem;
  }

  async deleteProfile(id) {
    if (this.players.length === 1) return 'The only profile cannot be deleted.';
    this.players = this.players.filter((player) => player.id !== id);
    if (this.playing.id === id) this.playing = this.players[0];
    return null;
  }

  async switchProfile(id) {
    this.playing = this.player(id);
  }

  backUp = async () => this.note('back up');
  restore = async () => this.note('restore');

  keepAwake = (on: boolean) => (this.isKeptAwake = on);
  quit = () => this.note('quit');
  stayOpen = () => this.note('stay');
  readyToClose = () => this.note('close');

  private player(id) {
    return this.players.find((player) => player.id === id);
  }

  private replaceSave(id, slot, save) {
    const player = this.player(id);
    const others = player.saves.filter((other) => slotKey(other) !== slotKey(slot));
    player.saves = save === null ? others : [save, ...others];
  }

  private note(call: string) {
    this.calls.push(call);
    return true;
  }
}
