import type { Battlefield } from '../Battlefield';
import { EVEN_TEMPER } from '../motherships/Temper';
import { MOTHERSHIP } from '../motherships/tuning';
import { CHALLENGE, TEAM } from '../tuning';
import { ChallengeStage } from './ChallengeStage';
import { CURVES, type Curve, type CurveId } from './curves';
import { difficultyOf } from './difficulty';
import type { Itinerary } from './Itinerary';
import { MothershipStage } from './MothershipStage';
import type { Stage } from './Stage';
import { SwarmStage } from './SwarmStage';
import { arcadeWaves, swarmWaves } from './swarmWaves';

/** They take turns, tougher each time round. */
const MOTHERSHIP_ORDER = ['hive', 'dreadnought', 'oracle'] as const;

/** The arcade's itinerary: numbered stages without end, and nothing to choose. */
export class Ladder implements Itinerary {
  readonly isComplete = false;

  constructor(
    private readonly curve: CurveId,
    private nextNumber: number,
  ) {}

  nextStage(field: Battlefield): Stage {
    const number = this.nextNumber++;
    const curve = CURVES[this.curve];
    field.setDifficulty(difficultyOf(number, field.team.isPair ? TEAM.rampFactor : 1, curve));
    if (isChallenge(number))
      return new ChallengeStage(number, (number - CHALLENGE.firstStage) / CHALLENGE.everyStages);
    if (field.mode.hasExtras && hasMothership(number)) return duelOn(number, curve);
    const plan = { ...curve, waves: arcadeWaves(number, field.mode) };
    return new SwarmStage(number, field, swarmWaves(plan, field, field.random));
  }

  settleStage(): void {}

  nextChoice(): null {
    return null;
  }

  decide(): void {}
}

function isChallenge(number: number): boolean {
  return number % CHALLENGE.everyStages === CHALLENGE.firstStage;
}

/** One that is due on a challenge stage comes on the next. */
function hasMothership(number: number): boolean {
  const dueOn = isChallenge(number - 1) ? [number, number - 1] : [number];
  return dueOn.some((stage) => stage % MOTHERSHIP.everyStages === 0);
}

function duelOn(number: number, { tempers }: Curve): Stage {
  const earlierDuels = Math.floor(number / MOTHERSHIP.everyStages) - 1;
  const foe = MOTHERSHIP_ORDER[earlierDuels % MOTHERSHIP_ORDER.length] ?? 'hive';
  const growth = 1 + MOTHERSHIP.healthGrowth * Math.floor(earlierDuels / MOTHERSHIP_ORDER.length);
  const temper = tempers[foe] ?? EVEN_TEMPER;
  return new MothershipStage(number, foe, { ...temper, health: temper.health * growth });
}
