import type { Pilot } from '../core/GameRules';
import type { Command, CyberionInput } from './CyberionInput';
import type { CyberionWorld } from './CyberionWorld';
import type { Fight } from './Fight';
import type { ReadonlyJourney } from './Journey';
import { Itinerary } from './planning/Itinerary';
import { Planner } from './planning/Planner';
import type { Creature } from './story/Creature';
import { CUES } from './story/cues';
import { hasEffect } from './story/Line';
import { AUTOPILOT_PAUSE_TICKS, STARTING_ENERGY } from './tuning';

/** It goes to mend before a fight unless it could take this many of the enemy's hardest blows. */
const BLOWS_IN_HAND = 2.5;

const LEFT: Command = { verb: 'leftAction' };
const RIGHT: Command = { verb: 'rightAction' };

/** Plays any adventure, with real fights, at a pace that can be watched. It never goes back after a death. */
export class Autopilot implements Pilot<CyberionWorld, CyberionInput> {
  private readonly itinerary: Itinerary;

  /** It makes for the ending in that scene, or else for a good one. */
  constructor(ending?: number) {
    this.itinerary = new Itinerary(ending);
  }

  decide(world: CyberionWorld): CyberionInput {
    const pause = AUTOPILOT_PAUSE_TICKS[world.narration.page === null ? 'plain' : 'reading'];
    const isDue = world.quietTicks > 0 && world.quietTicks % pause === 0;
    return { command: isDue ? this.commandFor(world) : null };
  }

  /** What it would do now, however little time it has had to read. It counts on this being done. */
  commandFor({ phase, panel, narration, journey, quietTicks }: CyberionWorld): Command | null {
    if (phase.name === 'intro') return RIGHT;
    if (narration.hasMore) return LEFT;
    switch (phase.name) {
      case 'leaving':
      case 'arriving':
        return null;
      case 'parting':
        return LEFT;
      case 'moment':
      case 'ending':
        return quietTicks > 2 * AUTOPILOT_PAUSE_TICKS.reading ? LEFT : null;
      case 'fallen':
        return { verb: 'giveUp' };
      case 'fighting':
        return phase.fight.stage === 'standoff' ? this.moveIn(phase.fight, journey) : null;
      case 'exploring':
        if (panel === null) return this.nextMove(journey);
        return (panel.kind === 'choice' ? this.itinerary.takeReply(journey, panel) : null) ?? RIGHT;
    }
  }

  private moveIn({ enemy, stance, couldBreakHero }: Fight, journey: ReadonlyJourney): Command {
    const isNeeded = this.itinerary.victim(journey) === enemy.id;
    // It sees off a weak attacker, unless that one's life could matter to a line.
    const isEasy = journey.adventure.script.isEmpty && journey.hero.strengthAgainst(enemy) >= enemy.strength;
    if (couldBreakHero ? !isNeeded || wayToMend(journey) !== null : !isNeeded && !isEasy) return RIGHT;
    return stance === 'windingUp' ? { verb: 'guard' } : LEFT;
  }

  private nextMove(journey: ReadonlyJourney): Command | null {
    const { adventure, hero } = journey;
    const stranger = journey.creaturesHere.find((creature) => hasNews(creature, journey));
    if (stranger !== undefined) return { verb: 'talk', target: stranger.id };
    const meal = hero.food.find((item) => item.strength === 0 && !journey.isStillWanted(item.id));
    if (meal !== undefined && hero.energy < STARTING_ENERGY) return { verb: 'eat', target: meal.id };

    const victim = this.itinerary.victim(journey);
    const danger = victim === undefined ? 0 : adventure.creature(victim).strength;
    const isFrail = hero.energy <= Math.max(STARTING_ENERGY / 2, danger * BLOWS_IN_HAND);
    return (isFrail ? wayToMend(journey) : null) ?? this.itinerary.takeStep(journey);
  }
}

/** Whether talking to it would tell him something new, and do no more than that. */
function hasNews({ id, lines, isGenerous }: Creature, journey: ReadonlyJourney): boolean {
  const [line] = journey.linesFor(CUES.talk(id));
  if (line !== undefined) return !hasEffect(line) && line.text !== '' && !journey.memory.hasNoted(line.id);
  return (
    lines.answer !== '' && !isGenerous && !journey.hasTraded(id) && !journey.memory.hasHeard(id, 'answer')
  );
}

export function wayToMend(journey: ReadonlyJourney): Command | null {
  // A hero who is worn down in the very place that mends him would pace in and out of it for ever.
  if (journey.hero.energy >= STARTING_ENERGY || journey.scene.rest !== '') return null;
  const [verb] =
    new Planner(journey).routeTo(({ scene }) => scene.rest !== '' && journey.hasFound(scene.id)) ?? [];
  return verb === undefined ? null : { verb };
}
