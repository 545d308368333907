import type { Pilot } from '../core/GameRules';
import type { Command, CyberionInput } from './CyberionInput';
import type { CyberionWorld } from './CyberionWorld';
import type { ReadonlyJourney } from './Journey';
import type { Errand } from './planning/Errand';
import { Planner } from './planning/Planner';
import { solve } from './planning/solve';
import type { Creature } from './story/Creature';
import { AUTOPILOT_PAUSE_TICKS, STARTING_ENERGY } from './tuning';

/** It goes to mend before a fight unless it could take this many of the enemy's hardest blows. */
const BLOWS_IN_HAND = 2.5;

const LEFT: Command = { verb: 'leftAction' };
const RIGHT: Command = { verb: 'rightAction' };

/** Plays any adventure, with real fights, at a pace that can be watched. It never goes back after a death. */
export class Autopilot implements Pilot<CyberionWorld, CyberionInput> {
  decide(world: CyberionWorld): CyberionInput {
    const pause = AUTOPILOT_PAUSE_TICKS[world.narration.page === null ? 'plain' : 'reading'];
    // It acts on a beat, so that where there is nothing to be done it does not plan on every tick.
    const isDue = world.quietTicks > 0 && world.quietTicks % pause === 0;
    return { command: isDue ? commandFor(world) : null };
  }
}

function commandFor({ phase, panel, narration, journey, quietTicks }: CyberionWorld): Command | null {
  if (phase.name === 'intro') return RIGHT;
  if (narration.hasMore) return LEFT;
  switch (phase.name) {
    case 'leaving':
    case 'arriving':
      return null;
    case 'moment':
    case 'ending':
      return quietTicks > 2 * AUTOPILOT_PAUSE_TICKS.reading ? LEFT : null;
    case 'fallen':
      return { verb: 'giveUp' };
    case 'fighting':
      return shouldBackOut(journey, phase.fight.enemy) ? RIGHT : LEFT;
    case 'exploring':
      return panel === null ? nextMove(journey) : RIGHT;
  }
}

function shouldBackOut(journey: ReadonlyJourney, enemy: Creature): boolean {
  const { hero } = journey;
  const planner = new Planner(journey);
  const task = planner.nextErrand()?.task;
  const isNeeded = task?.kind === 'fight' && task.creature === enemy.id;
  if (hero.energy <= enemy.strength) return !isNeeded || wayToMend(journey, planner) !== null;
  return !isNeeded && hero.strengthAgainst(enemy) < enemy.strength;
}

function nextMove(journey: ReadonlyJourney): Command | null {
  const { adventure, hero } = journey;
  const stranger = journey.creaturesHere.find(
    (one) => one.lines.answer !== '' && !journey.hasTraded(one.id) && !journey.hasHeard(one, 'answer'),
  );
  if (stranger !== undefined) return { verb: 'talk', target: stranger.id };
  const meal = hero.food.find((item) => item.strength === 0 && !journey.isStillWanted(item.id));
  if (meal !== undefined && hero.energy < STARTING_ENERGY) return { verb: 'eat', target: meal.id };

  const planner = new Planner(journey);
  const errand = planner.nextErrand() ?? solve(journey)?.[0];
  if (errand === undefined) return null;
  const danger = errand.task.kind === 'fight' ? adventure.creature(errand.task.creature).strength : 0;
  const isFrail = hero.energy <= Math.max(STARTING_ENERGY / 2, danger * BLOWS_IN_HAND);
  return firstStepOf((isFrail ? wayToMend(journey, planner) : null) ?? errand, journey);
}

function wayToMend(journey: ReadonlyJourney, planner: Planner): Errand | null {
  // A hero who is worn down in the very place that mends him would pace in and out of it for ever.
  if (journey.hero.energy >= STARTING_ENERGY || journey.scene.rest !== '') return null;
  return planner.nearest(({ id, rest }) => (rest !== '' && journey.hasFound(id) ? { kind: 'visit' } : null));
}

function firstStepOf({ route: [direction], task }: Errand, { adventure }: ReadonlyJourney): Command | null {
  if (direction !== undefined) return { verb: direction };
  switch (task.kind) {
    case 'visit':
      return null;
    case 'pickUp':
      return { verb: 'pickUp', target: task.item };
    case 'fight':
      return { verb: 'attack', target: task.creature };
    case 'trade': {
      const { id, wants } = adventure.creature(task.creature);
      return wants === 0 ? { verb: 'talk', target: id } : { verb: 'give', target: wants };
    }
  }
}
