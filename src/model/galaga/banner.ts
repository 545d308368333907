import type { Battlefield } from './Battlefield';
import type { StageKind } from './kinds';
import type { Campaign } from './stages/Campaign';
import type { ChallengeResult } from './stages/ChallengeStage';

/** What the middle of the screen should say, and for how long it has said it. */
export type Banner = { readonly ticks: number } & (
  | { readonly name: 'stage'; readonly stage: number; readonly kind: StageKind }
  | { readonly name: 'ready' }
  | { readonly name: 'captured' }
  | ({ readonly name: 'results' } & ChallengeResult)
);

export function bannerOf({ phase, phaseTicks, stage }: Campaign, field: Battlefield): Banner | null {
  if (phase.name === 'intro')
    return { name: 'stage', ticks: phaseTicks, stage: stage.number, kind: stage.kind };
  if (phase.name === 'results') return { ...phase, ticks: phaseTicks };
  const { team } = field;
  // Two players' fight does not stop for a lost ship, and a banner would hide it.
  if (team.isAnyFlying || (team.isPair && !field.isCalm)) return null;
  const ship = team.ships.find((other) => other.is('ready', 'captured'));
  return ship === undefined
    ? null
    : { name: ship.is('ready') ? 'ready' : 'captured', ticks: ship.stateTicks };
}
