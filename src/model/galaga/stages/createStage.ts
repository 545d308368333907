import type { Battlefield } from '../Battlefield';
import { CHALLENGE, MOTHERSHIP } from '../tuning';
import { ChallengeStage } from './ChallengeStage';
import { MothershipStage } from './MothershipStage';
import type { Stage } from './Stage';
import { SwarmStage } from './SwarmStage';

export function createStage(number: number, field: Battlefield): Stage {
  if (isChallenge(number)) return new ChallengeStage(number);
  if (field.mode.hasExtras && hasMothership(number)) return new MothershipStage(number);
  return new SwarmStage(number, field);
}

function isChallenge(number: number): boolean {
  return number % CHALLENGE.everyStages === CHALLENGE.firstStage;
}

/** One that is due on a challenge stage comes on the next. */
function hasMothership(number: number): boolean {
  const dueOn = isChallenge(number - 1) ? [number, number - 1] : [number];
  return dueOn.some((stage) => stage % MOTHERSHIP.everyStages === 0);
}
