import { createHash } from 'node:crypto';
import { mkdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { DEFAULT_NAME, finishName, isSameName } from '../../src/model/records/names';
import {
  MAX_PROFILES,
  nameProblem,
  newProfile,
  type Profile,
  type ProfileEntry,
} from '../../src/model/records/Profile';
import type { StoredSettings } from '../../src/model/records/Settings';
import { causeOf } from '../files/fileErrors';
import { entriesOf, takenAndFreeNames } from './disk';
import { PROFILES_FOLDER, ProfileStore } from './ProfileStore';
import type { StoreContext, StoredRecord } from './StoredRecord';

/** The same in every data folder, so that one who played while their drive was away is still themself when it is back. */
const FIRST_ID = 'first';

const DELETED_FOLDER = 'deleted-profiles';

/** Who there is, and who is playing. There is always someone. A profile is any folder in `profiles/`. */
export class Profiles {
  private readonly stores = new Map<string, ProfileStore>();
  /** Settings that come in from the disk do not change this, or a run would end in another's hands. */
  private playingId: string | null = null;

  constructor(
    private readonly context: StoreContext,
    private readonly settings: StoredRecord<StoredSettings>,
  ) {}

  /** Oldest first. */
  get all(): ProfileStore[] {
    const age = ({ profile }: ProfileStore): number => Date.parse(profile.data.createdAt);
    return [...this.stores.values()].sort((a, b) => age(a) - age(b));
  }

  get entries(): ProfileEntry[] {
    return this.all.map(({ id, name }) => ({ id, name }));
  }

  get playing(): ProfileStore {
    const store =
      this.stores.get(this.playingId ?? this.settings.data.profile ?? FIRST_ID) ??
      this.all[0] ??
      this.open(FIRST_ID);
    this.playingId = store.id;
    return store;
  }

  /** Who gets what was stored before there were profiles. */
  get heir(): ProfileStore {
    return this.stores.get(FIRST_ID) ?? this.playing;
  }

  byId(id: string): ProfileStore {
    const store = this.stores.get(id);
    if (store === undefined) throw new Error(`There is no profile "${id}".`);
    return store;
  }

  named(name: string): ProfileStore | undefined {
    return this.all.find((store) => isSameName(store.name, name));
  }

  /** Adds a profile and makes it the playing one. Returns why it cannot, or null. */
  add(typed: string): string | null {
    const name = finishName(typed);
    if (this.stores.size >= MAX_PROFILES)
      return `There is room for ${MAX_PROFILES} profiles. Delete one first.`;
    const problem = nameProblem(name, this.entries);
    if (problem === null) this.switchTo(this.create(newProfile(this.nextTime(), name)).id);
    return problem;
  }

  create(profile: Profile): ProfileStore {
    for (const other of this.stores.values()) void other.establish();
    const store = this.open(this.idFor(profile.name), profile);
    void store.establish();
    return store;
  }

  switchTo(id: string): void {
    this.playingId = this.byId(id).id;
    if (this.settings.data.profile !== id) void this.settings.store({ ...this.settings.data, profile: id });
  }

  /** Returns why it cannot, or null. */
  rename(id: string, typed: string): string | null {
    const { profile } = this.byId(id);
    const name = finishName(typed);
    const problem = nameProblem(
      name,
      this.entries.filter((other) => other.id !== id),
    );
    if (problem === null) void profile.store({ ...profile.data, name, lastName: name });
    return problem;
  }

  /** Moves its folder out of the list. Returns why it cannot, or null. */
  async delete(id: string): Promise<string | null> {
    const store = this.byId(id);
    await Promise.all(this.all.map((each) => each.establish()));
    const isWhole = await store.flush();
    if (this.stores.size === 1) return 'The only profile cannot be deleted.';
    if (!isWhole) return `${store.name} cannot be deleted while saving does not work.`;

    const { folder } = this.context;
    const { free } = takenAndFreeNames(folder, (number) => `${DELETED_FOLDER}/${id}-${number}`);
    try {
      mkdirSync(path.join(folder, DELETED_FOLDER), { recursive: true });
      renameSync(path.join(folder, store.place), path.join(folder, free));
    } catch (error) {
      return `${store.name} could not be deleted: ${causeOf(error)}.`;
    }
    store.close();
    this.stores.delete(id);
    this.switchTo(this.playing.id);
    return null;
  }

  /** Takes in any profile that has turned up, and brings each in step with the disk. */
  async flush(): Promise<void> {
    for (const entry of entriesOf(path.join(this.context.folder, PROFILES_FOLDER))) {
      if (!entry.isFile() && !entry.name.startsWith('.') && !this.stores.has(entry.name))
        this.open(entry.name);
    }
    await Promise.all(this.all.map((store) => store.flush()));
  }

  private open(id: string, initial?: Profile): ProfileStore {
    const name = id === FIRST_ID ? DEFAULT_NAME : finishName(id) || DEFAULT_NAME;
    const store = new ProfileStore(this.context, id, initial ?? newProfile(this.nextTime(), name));
    this.stores.set(id, store);
    this.context.onTakenIn();
    return store;
  }

  /** Now, or later than every profile, so that a new one is always listed last. */
  private nextTime(): string {
    const times = this.all.map(({ profile }) => Date.parse(profile.data.createdAt) + 1);
    return new Date(Math.max(Date.now(), ...times)).toISOString();
  }

  /** A folder's name that every system allows, such as `zoe-3f2a91`. One name gives one id, wherever it is added. */
  private idFor(name: string): string {
    const letters = name.normalize('NFKD').toLowerCase();
    const stem = letters.replace(/[^a-z0-9]/g, '').slice(0, 16) || 'profile';
    for (let attempt = 0; ; attempt++) {
      const id = `${stem}-${createHash('sha256').update(`${letters} ${attempt}`).digest('hex').slice(0, 6)}`;
      if (!this.stores.has(id)) return id;
    }
  }
}
