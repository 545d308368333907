import { SnapshotCodec } from '../core/SnapshotCodec';
import { Appearances } from './Appearances';
import type { Direction } from './compass';
import { Hero, type ReadonlyHero } from './Hero';
import { Memory } from './Memory';
import type { Adventure } from './story/Adventure';
import { calm, gone, isPermanent, open, solved, unlocked, type Claim } from './story/claims';
import type { Creature } from './story/Creature';
import { CUES } from './story/cues';
import type { Item } from './story/Item';
import type { Line } from './story/Line';
import type { Lock, Scene } from './story/Scene';
import { creatureOf, keyOf, objectOf, sceneOf } from './story/Subject';

/** A set that a snapshot can hold. */
type PlainSet = Record<number | string, true>;

export interface Way {
  readonly direction: Direction;
  readonly state: 'walked' | 'unexplored' | 'locked' | 'guarded';
}

type Change = 'revertTo' | 'walk' | 'enter' | 'pickUp' | 'putDown' | 'trade' | 'wound' | 'carryOut';

/** A journey, for those who only ask about it. */
export type ReadonlyJourney = Omit<Journey, Change | 'hero' | 'memory'> & {
  readonly hero: ReadonlyHero;
  readonly memory: Omit<Memory, 'map' | 'note' | 'takeHint'>;
};

/** All that the hero has changed in an adventure. A checkpoint is a copy of it, which shares its memory. */
export class Journey {
  readonly hero: Hero;
  readonly memory = new Memory();
  private sceneId = 0;
  private readonly found: PlainSet = {};
  /** The facts that are so, but for what is carried and who is dead. */
  private readonly facts: PlainSet = {};
  private solvedCount = 0;
  private readonly wounds: Record<number, number> = {};
  /** What lies in each scene where something has been picked up or put down. */
  private readonly ground: Record<number, readonly number[]> = {};
  /** The pictures that lines have changed, by whose they are. */
  private readonly repainted: Record<string, string> = {};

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

  get fixturesHere(): Item[] {
    return this.fixturesIn(this.sceneId);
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

  /** Trades made, and whatever lines have solved. */
  get puzzlesSolved(): number {
    return this.solvedCount;
  }

  get fallen(): Creature[] {
    const wounded = Object.keys(this.wounds).map((id) => this.adventure.creature(Number(id)));
    return wounded.filter((creature) => this.energyOf(creature) === 0);
  }

  get appearances(): Appearances {
    return new Appearances(this.repainted, (scene) =>
      this.adventure
        .fixturesIn(scene)
        .map((fixture) => ({ fixture, isGone: this.holds(gone(objectOf(fixture.id))) })),
    );
  }

  copy(): Journey {
    const constants = { adventure: this.adventure, memory: this.memory };
    return codec.decode(codec.encode(this, constants), Journey, constants);
  }

  holds({ kind, fact, id, isSo }: Claim): boolean {
    if (kind === 'has') return this.hero.has(id) === isSo;
    if (kind === 'dead') return (this.energyOf(this.adventure.creature(id)) === 0) === isSo;
    return fact in this.facts === isSo;
  }

  /** The lines for a cue whose conditions hold now. */
  linesFor(cue: string): Line[] {
    const lines = this.adventure.script.linesFor(cue);
    return lines.filter(({ conditions }) => conditions.every((claim) => this.holds(claim)));
  }

  hasFound(scene: number): boolean {
    return scene in this.found;
  }

  hasTraded(creature: number): boolean {
    return this.holds(solved(creatureOf(creature)));
  }

  isHostile(creature: Creature): boolean {
    return creature.isHostile && !this.holds(calm(creature.id));
  }

  itemsIn(scene: number): readonly Item[] {
    return this.ground[scene]?.map((id) => this.adventure.item(id)) ?? this.adventure.itemsStartingIn(scene);
  }

  fixturesIn(scene: number): Item[] {
    return this.adventure.fixturesIn(scene).filter(({ id }) => !this.holds(gone(objectOf(id))));
  }

  livingIn(scene: number): Creature[] {
    return this.adventure.creaturesIn(scene).filter((creature) => this.isAbout(creature));
  }

  energyOf(creature: Creature): number {
    return Math.max(0, creature.energy - (this.wounds[creature.id] ?? 0));
  }

  guardOf(scene: Scene, direction: Direction): Creature | undefined {
    return this.livingIn(scene.id).find((creature) => creature.guards(direction) && this.isHostile(creature));
  }

  /** What a creature would drop if it died, or 0. */
  lootOf(creature: Creature): number {
    return this.hasTraded(creature.id) ? 0 : creature.gives;
  }

  /** The lock in the scene's own row, until the hero has passed it. */
  closedLockOf({ id, lock }: Scene, direction: Direction): Lock | null {
    return lock?.direction === direction && !this.holds(unlocked(id)) ? lock : null;
  }

  /** What is said instead of going that way. */
  lockLineOf({ id }: Scene, direction: Direction): Line | undefined {
    return this.holds(open(id, direction)) ? undefined : this.linesFor(CUES.lock(id, direction))[0];
  }

  waysOutOf(scene: Scene): Way[] {
    return scene.exits.map(({ direction, to }) => {
      if (this.guardOf(scene, direction)) return { direction, state: 'guarded' };
      if (this.isLockedOut(scene, direction)) return { direction, state: 'locked' };
      return { direction, state: this.memory.hasMapped(to) ? 'walked' : 'unexplored' };
    });
  }

  /** Whether there is still a trade to make there, or something that a line can solve. */
  hasUnfinishedBusiness(scene: number): boolean {
    const creatures = this.livingIn(scene);
    const subjects = [
      sceneOf(scene),
      ...creatures.map(({ id }) => creatureOf(id)),
      ...this.fixturesIn(scene).map(({ id }) => objectOf(id)),
    ];
    return (
      creatures.some(({ id, wants }) => wants !== 0 && !this.hasTraded(id)) ||
      subjects.some((subject) => this.adventure.script.canSolve(subject) && !this.holds(solved(subject)))
    );
  }

  isStillWanted(item: number): boolean {
    const { creatures, scenes, script } = this.adventure;
    return (
      creatures.some((one) => one.wants === item && !this.hasTraded(one.id) && this.isAbout(one)) ||
      scenes.some(({ id, lock }) => lock?.key === item && !this.holds(unlocked(id))) ||
      script.linesNeeding(item).some((line) => this.mayYetSay(line))
    );
  }

  /** Undoes all that has happened since `earlier` was copied from it. */
  revertTo(earlier: Journey): void {
    Object.assign(this, earlier.copy());
  }

  /** A lock stays open, or a key put down behind it would be lost for good. */
  walk(direction: Direction): void {
    const { scene } = this;
    if (scene.lock?.direction === direction) this.make(unlocked(scene.id));
    this.enter(scene.exitTo(direction) ?? scene.id);
  }

  enter(scene: number): void {
    this.sceneId = scene;
    this.found[scene] = true;
    this.memory.map(scene);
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
    this.make(solved(creatureOf(creature.id)));
    this.hero.partWith(creature.wants);
    if (creature.gives !== 0) this.hero.receive(creature.gives);
  }

  wound(creature: Creature, loss: number): void {
    this.wounds[creature.id] = (this.wounds[creature.id] ?? 0) + loss;
    if (this.energyOf(creature) === 0 && this.lootOf(creature) !== 0) this.leaveHere(creature.gives);
  }

  carryOut({ changes, pictures }: Line): void {
    for (const change of changes) this.make(change);
    for (const { subject, name } of pictures) this.repainted[keyOf(subject)] = name;
  }

  private make(claim: Claim): void {
    const { kind, fact, id, isSo } = claim;
    if (this.holds(claim)) return;
    if (kind === 'solved') this.solvedCount++;
    if (kind === 'has') this.hero[isSo ? 'receive' : 'partWith'](id);
    else if (isSo) this.facts[fact] = true;
    else delete this.facts[fact];
  }

  private isAbout(creature: Creature): boolean {
    return this.energyOf(creature) > 0 && !this.holds(gone(creatureOf(creature.id)));
  }

  /** A line that only sends him elsewhere does not show as a lock. */
  private isLockedOut(scene: Scene, direction: Direction): boolean {
    const line = this.lockLineOf(scene, direction);
    if (line !== undefined) return line.goesTo === null;
    const lock = this.closedLockOf(scene, direction);
    return lock !== null && !this.hero.has(lock.key);
  }

  private mayYetSay({ conditions, scene, direction }: Line): boolean {
    const isOpen = direction !== null && this.holds(open(scene ?? 0, direction));
    return !isOpen && !conditions.some((claim) => isPermanent(claim) && !claim.isSo && !this.holds(claim));
  }

  private leaveHere(item: number): void {
    this.ground[this.sceneId] = [...this.itemsHere.map(({ id }) => id).filter((id) => id !== item), item];
  }
}

const codec = new SnapshotCodec({ Journey, Hero });
