import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_NAME, finishName } from '../../../src/model/records/names';
import { replayFromBytes } from '../../../src/model/records/replayFile';
import type { ScoreEntry, Scores } from '../../../src/model/records/Scores';
import type { PlayerSettings, StoredSettings } from '../../../src/model/records/Settings';
import type { Profiles } from '../Profiles';
import type { ReplayFolder } from '../ReplayFolder';
import type { StoredRecord } from '../StoredRecord';

/**
 * Version 1 of scores.json and settings.json held a name and a person's settings. This hands them to the first profile.
 * They stay in their old files until that profile is on disk, so a crash at any moment loses nothing.
 */
export class UnclaimedFields {
  /** What has been handed over already, so that the player's later changes stand while the disk is full. */
  private handed: { lastName?: string | undefined; settings?: PlayerSettings | undefined } = {};

  constructor(
    private readonly scores: StoredRecord<Scores>,
    private readonly settings: StoredRecord<StoredSettings>,
    private readonly replays: ReplayFolder,
    private readonly profiles: Profiles,
  ) {}

  /** True if that changed a profile. */
  async handOver(): Promise<boolean> {
    const { lastName } = this.scores.data;
    const { unclaimed } = this.settings.data;
    if (lastName === undefined && unclaimed === undefined) return false;

    const isNew = !isDeepStrictEqual(this.handed, { lastName, settings: unclaimed });
    if (lastName !== undefined && lastName !== this.handed.lastName) {
      this.nameHeir(lastName);
      await this.timeScores();
    }
    if (unclaimed !== undefined && !isDeepStrictEqual(unclaimed, this.handed.settings)) {
      const { rewind: _rewind, hasSeenRewindWarning: _seen, ...settings } = unclaimed;
      void this.profiles.heir.change({ settings });
    }
    this.handed = { lastName, settings: unclaimed };
    if (await this.profiles.heir.profile.flush()) await this.clear();
    return isNew;
  }

  private nameHeir(lastName: string): void {
    const { profile } = this.profiles.heir;
    const name = finishName(lastName);
    const takesName = profile.data.name === DEFAULT_NAME && name !== '' && !this.profiles.named(name);
    void profile.store({ ...profile.data, lastName, ...(takesName && { name }) });
  }

  /** Version 1 did not say how long a run took, but its replay does. */
  private async timeScores(): Promise<void> {
    const lengths = new Map<string | undefined, number>();
    for (const { replay: id, score } of this.scores.data.tables.flatMap(({ entries }) => entries)) {
      if (id === undefined) continue;
      try {
        const { result } = replayFromBytes(await this.replays.read(id), id);
        if (result.score === score) lengths.set(id, result.ticks);
      } catch {
        // The row does without. What is wrong with its replay is said when someone asks to watch it.
      }
    }
    const timed = (entry: ScoreEntry): ScoreEntry => {
      const ticks = lengths.get(entry.replay);
      return ticks === undefined ? entry : { ...entry, ticks };
    };
    const tables = this.scores.data.tables.map((table) => ({ ...table, entries: table.entries.map(timed) }));
    void this.scores.store({ ...this.scores.data, tables });
  }

  private async clear(): Promise<void> {
    const { lastName, ...scores } = this.scores.data;
    const { unclaimed, ...settings } = this.settings.data;
    const { handed } = this;
    this.handed = {};
    await Promise.all([
      lastName !== undefined && lastName === handed.lastName && this.scores.store(scores),
      unclaimed !== undefined && unclaimed === handed.settings && this.settings.store(settings),
    ]);
  }
}
