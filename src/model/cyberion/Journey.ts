import { SnapshotCodec } from '../core/SnapshotCodec';
import type { Direction } from './compass';
import { Hero, type ReadonlyHero } from './Hero';
import type { Adventure } from './story/Adventure';
import type { Creature, Line } from './story/Creature';
import type { Item } from './story/Item';
import type { Lock, Scene } from './story/Scene';

/** A set of ids that a snapshot can hold. */
type IdSet = Record<number, true>;

interface HeardLine {
  readonly creature: number;
  readonly line: Line;
}

export interface Way {
  readonly direction: Direction;
  readonly state: 'walked' | 'unexplored' | 'locked' | 'guarded';
}

type Change = 'revertTo' | 'walk' | 'pickUp' | 'putDown' | 'trade' | 'wound' | 'hear';

/** A journey, for those who only ask about it. */
export type ReadonlyJourney = Omit<Journey, Change | 'hero'> & { readonly hero: ReadonlyHero };

/** All that the hero has changed in an adventure. A checkpoint is a copy of it. */
export class Journey {
  readonly hero: Hero;
  private sceneId = 0;
  private readonly found: IdSet = {};
  private readonly traded: IdSet = {};
  private readonly heard: HeardLine[] = [];
  /** By scene. A lock stays open, or a key put down behind it would be lost for good. */
  private readonly unlocked: IdSet = {};
  private readonly wounds: Record<number, number> = {};
  /** What lies in each scene where something has been picked up or put down. */
  private readonly ground: Record<number, readonly number[]> = {};

  constructor(readonly adventure: Adventure) {
    this.hero = new Hero(adventure);
    this.enter(adventure.start.id);
  }

  get scene(): Scene {
    return this.adventure.scene(this.sceneId);
  }

  get itemsHere(): readonly Item[] {
    return this.itemsIn(this.sceneId);
  }

  get creaturesHere(): Creature[] {
    return this.livingIn(this.sceneId);
  }

  /** Whether this is the only scene of its region that he has found. */
  get isNewToRegion(): boolean {
    const { id: here, region } = this.scene;
    const isFoundNearby = (other: Scene): boolean =>
      other.id !== here && other.region === region && this.hasFound(other.id);
    return region !== '' && !this.adventure.scenes.some(isFoundNearby);
  }

  get scenesFound(): number {
    return Object.keys(this.found).length;
  }

  get tradesMade(): number {
    return Object.keys(this.traded).length;
  }

  /** The earliest first. */
  get linesHeard(): readonly HeardLine[] {
    return this.heard;
  }

  get fallen(): Creature[] {
    const wounded = Object.keys(this.wounds).map((id) => this.adventure.creature(Number(id)));
    return wounded.filter((creature) => this.energyOf(creature) === 0);
  }

  copy(): Journey {
    const constants = { adventure: this.adventure };
    return codec.decode(codec.encode(this, constants), Journey, constants);
  }

  hasFound(scene: number): boolean {
    return scene in this.found;
  }

  hasTraded(creature: number): boolean {
    return creature in this.traded;
  }

  hasHeard(creature: Creature, line: Line): boolean {
    return this.heard.some((note) => note.creature === creature.id && note.line === line);
  }

  itemsIn(scene: number): readonly Item[] {
    return this.ground[scene]?.map((id) => this.adventure.item(id)) ?? this.adventure.itemsStartingIn(scene);
  }

  livingIn(scene: number): Creature[] {
    return this.adventure.creaturesIn(scene).filter((creature) => this.energyOf(creature) > 0);
  }

  energyOf(creature: Creature): number {
    return Math.max(0, creature.energy - (this.wounds[creature.id] ?? 0));
  }

  guardOf(scene: Scene, direction: Direction): Creature | undefined {
    return this.livingIn(scene.id).find((creature) => creature.guards(direction));
  }

  /** What a creature would drop if it died, or 0. */
  lootOf(creature: Creature): number {
    return this.hasTraded(creature.id) ? 0 : creature.gives;
  }

  /** The lock on that way, until the hero has passed it. */
  closedLockOf({ id, lock }: Scene, direction: Direction): Lock | null {
    return lock?.direction === direction && !this.unlocked[id] ? lock : null;
  }

  isLockedOut(scene: Scene, direction: Direction): boolean {
    const lock = this.closedLockOf(scene, direction);
    return lock !== null && !this.hero.has(lock.key);
  }

  waysOutOf(scene: Scene): Way[] {
    return scene.exits.map(({ direction, to }) => {
      if (this.guardOf(scene, direction)) return { direction, state: 'guarded' };
      if (this.isLockedOut(scene, direction)) return { direction, state: 'locked' };
      return { direction, state: this.hasFound(to) ? 'walked' : 'unexplored' };
    });
  }

  isStillAKey(item: number): boolean {
    return this.adventure.scenes.some((scene) => scene.lock?.key === item && !this.unlocked[scene.id]);
  }

  isStillWanted(item: number): boolean {
    const wants = (creature: Creature): boolean =>
      creature.wants === item && !this.hasTraded(creature.id) && this.energyOf(creature) > 0;
    return this.adventure.creatures.some(wants) || this.isStillAKey(item);
  }

  /** Undoes all that has happened since `earlier` was copied from it. */
  revertTo(earlier: Journey): void {
    Object.assign(this, earlier.copy());
  }

  walk(direction: Direction): void {
    const { scene } = this;
    if (scene.lock?.direction === direction) this.unlocked[scene.id] = true;
    this.enter(scene.exitTo(direction) ?? scene.id);
  }

  pickUp(item: Item): void {
    this.ground[this.sceneId] = this.itemsHere.map(({ id }) => id).filter((id) => id !== item.id);
    this.hero.receive(item.id);
  }

  putDown(item: Item): void {
    this.hero.partWith(item.id);
    this.leaveHere(item.id);
  }

  trade(creature: Creature): void {
    this.traded[creature.id] = true;
    this.hero.partWith(creature.wants);
    if (creature.gives !== 0) this.hero.receive(creature.gives);
  }

  wound(creature: Creature, loss: number): void {
    this.wounds[creature.id] = (this.wounds[creature.id] ?? 0) + loss;
    if (this.energyOf(creature) === 0 && this.lootOf(creature) !== 0) this.leaveHere(creature.gives);
  }

  hear(creature: Creature, line: Line): void {
    if (!this.hasHeard(creature, line)) this.heard.push({ creature: creature.id, line });
  }

  private enter(scene: number): void {
    this.sceneId = scene;
    this.found[scene] = true;
  }

  private leaveHere(item: number): void {
    this.ground[this.sceneId] = [...this.itemsHere.map(({ id }) => id).filter((id) => id !== item), item];
  }
}

const codec = new SnapshotCodec({ Journey, Hero });
