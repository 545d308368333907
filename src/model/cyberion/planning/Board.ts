import { DIRECTIONS, type Direction } from '../compass';
import type { Command } from '../CyberionInput';
import type { ReadonlyJourney } from '../Journey';
import { calm, dead, has, not, open, present, solved, unlocked, type Claim } from '../story/claims';
import type { Creature } from '../story/Creature';
import { ANY, CUES } from '../story/cues';
import { giftsOf, hasEffect, type Line } from '../story/Line';
import type { Scene } from '../story/Scene';
import { creatureOf, keyOf, objectOf, sceneOf, type Subject } from '../story/Subject';
import { COSTS, type Budget } from './Budget';
import { isEffective, type Deed, type Foe, type Occasion, type Reply, type Stop } from './Deed';
import { Ledger, opposite, type Literal } from './Ledger';

type Effects = Partial<Pick<Line, 'changes' | 'asks' | 'goesTo'>>;

/** An adventure as the search sees it: stops, roads and deeds, over the facts of one journey. */
export class Board {
  readonly ledger: Ledger;
  readonly stops: readonly Stop[];
  /** What can be done with what he carries, wherever he is. */
  readonly anywhere: readonly Occasion[];
  /** What happens when any creature falls. */
  readonly everyFall: readonly Deed[];
  /** By index: 1 for each stop where a fact has changed since its roads and deeds were last looked at. */
  readonly stale: Uint8Array;
  private readonly stopsById: ReadonlyMap<number, Stop>;
  private readonly deedsByLine: readonly Deed[];
  private readonly putDowns = new Map<number, Literal>();
  private readonly pickUps = new Set<Literal>();

  constructor(
    readonly journey: ReadonlyJourney,
    budget: Budget,
  ) {
    const { scenes, items, script } = journey.adventure;
    this.stale = new Uint8Array(scenes.length).fill(1);
    this.ledger = new Ledger(
      (claim) => journey.holds(claim),
      (watchers) => {
        for (const index of watchers) this.stale[index] = 1;
        budget.spend(COSTS.look + watchers.length);
      },
    );
    this.deedsByLine = script.lines.map((line) => this.deedOf(needsOf(line), line));
    this.everyFall = this.deedsFor(CUES.fall(ANY));
    this.stops = scenes.map((scene, index) => this.stopOf(scene, index));
    this.stopsById = new Map(this.stops.map((stop) => [stop.scene.id, stop]));
    const uses = usesOf(script.lines);
    for (const stop of this.stops) if (stop.scene.ending === '') this.furnish(stop, uses);
    this.anywhere = items
      .filter(({ side }) => side === undefined)
      .flatMap(({ id }) => this.occasionsOfObject('look', id, uses));
  }

  stop(scene: number): Stop {
    const stop = this.stopsById.get(scene);
    if (stop === undefined) throw new RangeError(`The adventure has no scene ${scene}.`);
    return stop;
  }

  repliesTo(question: string): Reply[] {
    const lines = this.linesFor(CUES.reply(question)).filter(hasEffect);
    return lines.flatMap((line) =>
      this.deedsOf([line]).map((deed) => ({ command: { verb: 'reply', target: line.id }, deed })),
    );
  }

  /** The lines for a cue that have some effect. */
  deedsFor(cue: string): Deed[] {
    return this.deedsOf(this.linesFor(cue).filter(hasEffect));
  }

  /** That an object lies in a scene. From now on it can be picked up there whenever that is so. */
  lying(item: number, stop: Stop, isSoAtFirst = false): Literal {
    const lies = this.ledger.own(`${item} lies in ${stop.scene.id}`, isSoAtFirst);
    if (this.pickUps.has(lies)) return lies;
    this.pickUps.add(lies);
    const taken = this.deedOf([], { changes: [has(item)] });
    const deed = { ...taken, needs: [lies], changes: [opposite(lies), ...taken.changes] };
    stop.occasions.push({ command: { verb: 'pickUp', target: item }, inHand: [], deeds: [deed] });
    this.ledger.watch(lies, stop.index);
    return lies;
  }

  wasPutDown(item: number): Literal {
    const memo = this.putDowns.get(item) ?? this.ledger.memo(false);
    this.putDowns.set(item, memo);
    return memo;
  }

  private deedOf(needs: readonly Claim[], { changes = [], asks = '', goesTo = null }: Effects = {}): Deed {
    const { ledger } = this;
    return {
      needs: needs.map((claim) => ledger.of(claim)),
      changes: changes.map((claim) => ledger.of(claim)),
      asks,
      goesTo,
      gifts: giftsOf({ changes }),
      done: ledger.memo(false),
    };
  }

  private stopOf(scene: Scene, index: number): Stop {
    return {
      index,
      scene,
      found: this.ledger.memo(this.journey.hasFound(scene.id)),
      roads: [],
      entrances: [],
      occasions: [],
      arrivals: this.deedsFor(CUES.arrive(scene.id)),
      foes: [],
    };
  }

  private furnish(stop: Stop, uses: Uses): void {
    const { journey } = this;
    const { id } = stop.scene;
    for (const item of journey.itemsIn(id)) this.lying(item.id, stop, true);
    const occasions = [
      ...journey.livingIn(id).flatMap((creature) => this.occasionsOfCreature(creature, uses)),
      ...journey.fixturesIn(id).flatMap((fixture) => this.occasionsOfObject('examine', fixture.id, uses)),
      ...occasionOf({ verb: 'explore' }, this.deedsOf(this.linesFor(CUES.look(sceneOf(id))))),
      ...DIRECTIONS.flatMap((verb) => occasionOf({ verb }, this.layRoad(stop, verb))),
    ];
    for (const occasion of occasions) stop.occasions.push(occasion);
    for (const creature of journey.livingIn(id)) stop.foes.push(this.foeOf(creature));

    const deeds = new Set([
      ...occasions.flatMap((occasion) => occasion.deeds),
      ...stop.roads.flatMap(({ barriers }) => barriers),
    ]);
    const literals = [
      ...occasions.flatMap(({ inHand }) => inHand),
      ...[...deeds].flatMap(({ needs, changes }) => [...needs, ...changes]),
    ];
    for (const literal of literals) this.ledger.watch(literal, stop.index);
    this.ledger.watch(stop.found, stop.index);
  }

  private foeOf(creature: Creature): Foe {
    const { id } = creature;
    return {
      creature,
      killing: this.deedOf(present(id), { changes: [dead(id)] }),
      isCalm: this.ledger.of(calm(id)),
      isSolved: this.ledger.of(solved(creatureOf(id))),
      falls: this.deedsFor(CUES.fall(id)),
    };
  }

  /** Gives what may stop him going that way, in the order that the game tries them. */
  private layRoad(from: Stop, direction: Direction): Deed[] {
    const { id, lock } = from.scene;
    const key = lock?.direction === direction ? lock.key : null;
    const guards = this.journey.livingIn(id).filter((creature) => creature.guards(direction));
    const barriers = [
      ...guards.map((guard) => this.deedOf([...present(guard.id), not(calm(guard.id))])),
      ...this.deedsOf(this.linesFor(CUES.lock(id, direction))),
      ...(key === null ? [] : [this.deedOf([not(unlocked(id)), not(has(key))])]),
    ];
    const exit = from.scene.exitTo(direction);
    if (exit === undefined) return barriers;
    const unlocks = key === null ? null : this.ledger.of(unlocked(id));
    const road = { direction, from, to: this.stop(exit), barriers, unlocks };
    from.roads.push(road);
    road.to.entrances.push(road);
    return barriers;
  }

  private occasionsOfCreature({ id, wants, gives, isGenerous }: Creature, uses: Uses): Occasion[] {
    const subject = creatureOf(id);
    const changes = [
      solved(subject),
      ...(wants === 0 ? [] : [not(has(wants))]),
      ...(gives === 0 ? [] : [has(gives)]),
    ];
    const trade = this.deedOf([not(solved(subject)), ...present(id)], { changes });
    const talk = [...this.deedsOf(this.linesFor(CUES.talk(id))), ...(isGenerous ? [trade] : [])];
    const items = new Set([...(uses.get(keyOf(subject)) ?? []), ...(wants === 0 ? [] : [wants])]);
    return [
      ...occasionOf({ verb: 'talk', target: id }, talk),
      ...[...items].flatMap((item) => this.occasionOfUsing(item, subject, item === wants ? [trade] : [])),
    ];
  }

  private occasionsOfObject(verb: 'look' | 'examine', id: number, uses: Uses): Occasion[] {
    const subject = objectOf(id);
    return [
      ...occasionOf({ verb, target: id }, this.deedsOf(this.linesFor(CUES.look(subject)))),
      ...[...(uses.get(keyOf(subject)) ?? [])].flatMap((item) => this.occasionOfUsing(item, subject)),
    ];
  }

  /** `otherwise` is what happens if no line answers. */
  private occasionOfUsing(item: number, target: Subject, otherwise: readonly Deed[] = []): Occasion[] {
    const isObject = target.kind === 'object';
    const carried = isObject && this.isPortable(target.id) ? [item, target.id] : [item];
    return occasionOf(
      { verb: isObject ? 'use' : 'give', target: item, on: target.id },
      [...this.deedsOf(this.linesFor(CUES.use(item, target))), ...otherwise],
      carried.map((id) => this.ledger.of(has(id))),
    );
  }

  private isPortable(item: number): boolean {
    return this.journey.adventure.item(item).side === undefined;
  }

  private linesFor(cue: string): readonly Line[] {
    return this.journey.adventure.script.linesFor(cue);
  }

  private deedsOf(lines: readonly Line[]): Deed[] {
    return lines.flatMap(({ id }) => this.deedsByLine[id] ?? []);
  }
}

/** The objects that lines answer, by the key of whoever says them. */
type Uses = ReadonlyMap<string, ReadonlySet<number>>;

function usesOf(lines: readonly Line[]): Uses {
  const uses = new Map<string, Set<number>>();
  for (const { who, items } of lines.filter(hasEffect)) {
    if (who === null) continue;
    const known = uses.get(keyOf(who)) ?? new Set();
    for (const item of items) known.add(item);
    uses.set(keyOf(who), known);
  }
  return uses;
}

function needsOf({ conditions, scene, direction }: Line): readonly Claim[] {
  return direction === null ? conditions : [not(open(scene ?? ANY, direction)), ...conditions];
}

/** None if nothing can come of it. Deeds after the last effective one cannot matter. */
function occasionOf(command: Command, deeds: readonly Deed[], inHand: readonly Literal[] = []): Occasion[] {
  const last = deeds.findLastIndex(isEffective);
  return last < 0 ? [] : [{ command, inHand, deeds: deeds.slice(0, last + 1) }];
}
