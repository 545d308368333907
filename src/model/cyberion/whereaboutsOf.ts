import type { Whereabouts } from '../core/GameRules';
import { scale } from '../core/geometry';
import { STEPS } from './compass';
import type { CyberionWorld } from './CyberionWorld';
import { WALK_TICKS } from './tuning';

/** His scene, and how far he is from its middle: 1 is a way out. The pose is 1 while he walks. */
export function whereaboutsOf({ phase, phaseTicks, journey }: CyberionWorld): Whereabouts | null {
  const place = journey.scene.id;
  if (phase.name === 'intro' || phase.name === 'moment') return null;
  if (phase.name !== 'leaving' && phase.name !== 'arriving') return { place, x: 0, y: 0, pose: 0 };
  const walked = phaseTicks / WALK_TICKS;
  return { place, ...scale(STEPS[phase.direction], phase.name === 'leaving' ? walked : walked - 1), pose: 1 };
}
