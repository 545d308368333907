import type { Adventure } from '../story/Adventure';
import { dead, has, open, solved, unlocked, type Claim } from '../story/claims';
import type { Creature } from '../story/Creature';
import { ANY, CUES } from '../story/cues';
import { INVENTORY } from '../story/Item';
import type { Line } from '../story/Line';
import type { Scene } from '../story/Scene';
import { creatureOf } from '../story/Subject';

interface Rule {
  unmet: number;
  readonly results: readonly string[];
}

/** The reader and the checker both ask. */
const known = new WeakMap<Adventure, Prospects>();

/**
 * All that could ever come about, if nothing were ever lost or shut. It is quick to work out, and what is not
 * among it surely cannot happen.
 */
export class Prospects {
  private readonly possible = new Set<string>();
  private readonly waiting = new Map<string, Rule[]>();

  constructor(private readonly adventure: Adventure) {
    this.add([], [at(adventure.start.id), at(ANY)]);
    for (const { id, place, side } of adventure.items)
      if (place !== null && side === undefined)
        this.add([at(place === INVENTORY ? ANY : place)], [has(id).fact]);
    for (const scene of adventure.scenes) if (scene.ending === '') this.addWaysOutOf(scene);
    for (const creature of adventure.creatures) if (creature.place !== 0) this.addCreature(creature);
    for (const line of adventure.script.lines) this.addLine(line);

    // A set goes on to whatever is added to it while it is being walked.
    for (const fact of this.possible) {
      for (const rule of this.waiting.get(fact) ?? [])
        if (--rule.unmet === 0) for (const result of rule.results) this.possible.add(result);
    }
  }

  static of(adventure: Adventure): Prospects {
    const prospects = known.get(adventure) ?? new Prospects(adventure);
    known.set(adventure, prospects);
    return prospects;
  }

  get endings(): Scene[] {
    return this.adventure.scenes.filter(({ id, ending }) => ending !== '' && this.mayReach(id));
  }

  mayReach(scene: number): boolean {
    return this.possible.has(at(scene));
  }

  /** Why a line can never be said, or null if it may be. */
  obstacleTo(line: Line): string | null {
    const lacks = (facts: readonly string[]): boolean => facts.some((fact) => !this.possible.has(fact));
    const { who, scene, when, items, answers, conditions } = line;
    if (who?.kind === 'creature' && when !== 'reply' && scene === 0) return 'its creature has no Place';
    if (scene !== null && lacks([at(scene)])) return `${this.adventure.scene(scene).name} cannot be reached`;
    if (
      scene !== null &&
      this.adventure.scene(scene).ending !== '' &&
      when !== 'arrive' &&
      when !== 'epilogue'
    )
      return 'the story is over on arriving in its scene';
    if (items.length > 0 && items.every((item) => lacks([has(item).fact]))) return 'its object cannot be had';
    if (answers !== '' && lacks([CUES.reply(answers)])) return 'its question is never put';
    return lacks(factsOf(conditions)) ? 'one of its conditions can never be met' : null;
  }

  private addWaysOutOf({ id, exits, lock }: Scene): void {
    for (const { direction, to } of exits) {
      const needs = [at(id)];
      if (lock?.direction === direction) {
        this.add([has(lock.key).fact], [unlocked(id).fact]);
        needs.push(unlocked(id).fact);
      }
      for (const line of this.adventure.script.linesFor(CUES.lock(id, direction))) {
        const lifted = `lifted ${line.id}`;
        this.add([open(id, direction).fact], [lifted]);
        // What is so only by some deed can be taken as not yet so.
        for (const { fact, isSo } of line.conditions) this.add(isSo ? [] : [fact], [lifted]);
        needs.push(lifted);
      }
      this.add(needs, [at(to)]);
    }
  }

  private addCreature({ id, place, wants, gives, isGenerous }: Creature): void {
    this.add([at(place)], [dead(id).fact, ...(gives === 0 ? [] : [has(gives).fact])]);
    if (wants !== 0 || isGenerous)
      this.add([at(place), ...(wants === 0 ? [] : [has(wants).fact])], [solved(creatureOf(id)).fact]);
  }

  private addLine({ id, scene, items, answers, conditions, changes, asks, goesTo }: Line): void {
    const needs = [
      at(scene ?? ANY),
      ...factsOf(conditions),
      ...(answers === '' ? [] : [CUES.reply(answers)]),
    ];
    for (const item of items) this.add([has(item).fact], [`offered ${id}`]);
    if (items.length > 0) needs.push(`offered ${id}`);
    this.add(needs, [...factsOf(changes), CUES.reply(asks), at(goesTo ?? ANY)]);
  }

  private add(needs: readonly string[], results: readonly string[]): void {
    const distinct = new Set(needs);
    const rule = { unmet: distinct.size, results };
    if (distinct.size === 0) for (const result of results) this.possible.add(result);
    for (const need of distinct) {
      const rules = this.waiting.get(need) ?? [];
      rules.push(rule);
      this.waiting.set(need, rules);
    }
  }
}

function at(scene: number): string {
  return `at ${scene}`;
}

/** Those that are claimed to be so. */
function factsOf(claims: readonly Claim[]): string[] {
  return claims.filter(({ isSo }) => isSo).map(({ fact }) => fact);
}
