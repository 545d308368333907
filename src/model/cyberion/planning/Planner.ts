import { leastBy } from '../../core/leastBy';
import type { Direction } from '../compass';
import type { ReadonlyJourney } from '../Journey';
import type { Creature } from '../story/Creature';
import type { Scene } from '../story/Scene';
import type { Errand, Task } from './Errand';

interface Stop {
  readonly scene: Scene;
  readonly from: { readonly stop: Stop; readonly direction: Direction } | null;
}

const VISIT: Task = { kind: 'visit' };

/**
 * Says what is worth doing next. Within the range that the hero can walk and come back from, nothing that it
 * proposes can be regretted, so only the ways out of that range need a search.
 */
export class Planner {
  private range: ReadonlySet<number>;

  constructor(private readonly journey: ReadonlyJourney) {
    this.range = this.findRange();
  }

  /** Peaceful errands come first, as they find the weapons. A friend is fought only if nothing else is left. */
  nextErrand(): Errand | null {
    const errand = this.nearest((scene) => this.peacefulTaskIn(scene));
    if (errand !== null) return errand;
    // Keys found since the range was measured may have widened it.
    const range = this.findRange();
    if (range.size > this.range.size) {
      this.range = range;
      return this.nextErrand();
    }
    return (
      this.waysOut().find(({ scene }) => scene.ending !== '')?.errand ??
      this.easiestFight((creature) => creature.isHostile && this.isWorthFighting(creature)) ??
      this.easiestFight((creature) => this.holdsAKey(creature))
    );
  }

  /** The nearest scene that has a task, by ways that are neither locked nor guarded. */
  nearest(taskIn: (scene: Scene) => Task | null): Errand | null {
    for (const stop of this.stops()) {
      const task = this.range.has(stop.scene.id) ? taskIn(stop.scene) : null;
      if (task !== null) return { route: routeTo(stop), task };
    }
    return null;
  }

  /** Endings, and scenes that there is no way back from. */
  waysOut(): { scene: Scene; errand: Errand }[] {
    return [...this.stops()]
      .filter(({ scene }) => !this.range.has(scene.id))
      .map((stop) => ({ scene: stop.scene, errand: { route: routeTo(stop), task: VISIT } }));
  }

  private peacefulTaskIn(scene: Scene): Task | null {
    const { journey } = this;
    if (!journey.hasFound(scene.id)) return VISIT;
    const [item] = journey.itemsIn(scene.id);
    if (item !== undefined) return { kind: 'pickUp', item: item.id };
    const trader = journey
      .livingIn(scene.id)
      .find(
        ({ id, wants, isGenerous }) =>
          !journey.hasTraded(id) && (isGenerous || (journey.hero.has(wants) && !journey.isStillAKey(wants))),
      );
    return trader === undefined ? null : { kind: 'trade', creature: trader.id };
  }

  private isWorthFighting(creature: Creature): boolean {
    const { adventure } = this.journey;
    const barsAWay =
      creature.side !== null && adventure.scene(creature.place).exitTo(creature.side) !== undefined;
    return barsAWay || this.journey.lootOf(creature) !== 0;
  }

  private holdsAKey(creature: Creature): boolean {
    const loot = this.journey.lootOf(creature);
    return loot !== 0 && this.journey.isStillWanted(loot);
  }

  private easiestFight(isWanted: (creature: Creature) => boolean): Errand | null {
    const { journey } = this;
    const fights = [...this.stops()]
      .filter(({ scene }) => this.range.has(scene.id))
      .flatMap((stop) => journey.livingIn(stop.scene.id).map((creature) => ({ stop, creature })))
      .filter(({ creature }) => isWanted(creature));
    const easiest = leastBy(fights, ({ creature }) => creature.strength * creature.energy);
    return easiest
      ? { route: routeTo(easiest.stop), task: { kind: 'fight', creature: easiest.creature.id } }
      : null;
  }

  /** Nearest first. It goes one step beyond the range, and no further. */
  private *stops(): Generator<Stop> {
    const { journey } = this;
    const queue: Stop[] = [{ scene: journey.scene, from: null }];
    const seen = new Set([journey.scene.id]);
    for (const stop of queue) {
      yield stop;
      if (!this.range.has(stop.scene.id)) continue;
      for (const { direction, to } of this.openExitsOf(stop.scene)) {
        if (seen.has(to) || journey.guardOf(stop.scene, direction)) continue;
        seen.add(to);
        queue.push({ scene: journey.adventure.scene(to), from: { stop, direction } });
      }
    }
  }

  /** The scenes that can be reached, and returned from, with the keys in hand. */
  private findRange(): Set<number> {
    const { adventure, scene: here } = this.journey;
    const entrances = new Map<number, number[]>([[here.id, []]]);
    for (const id of entrances.keys()) {
      const scene = adventure.scene(id);
      for (const { to } of this.openExitsOf(scene)) {
        if (!entrances.has(to)) entrances.set(to, []);
        entrances.get(to)?.push(id);
      }
    }
    const range = new Set([here.id]);
    for (const id of range) for (const from of entrances.get(id) ?? []) range.add(from);
    return range;
  }

  private openExitsOf(scene: Scene): Scene['exits'] {
    if (scene.ending !== '') return [];
    return scene.exits.filter(({ direction }) => !this.journey.isLockedOut(scene, direction));
  }
}

function routeTo(destination: Stop): Direction[] {
  const route: Direction[] = [];
  for (let { from } = destination; from !== null; { from } = from.stop) route.push(from.direction);
  return route.reverse();
}
