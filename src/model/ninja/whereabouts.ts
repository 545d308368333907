import type { Whereabouts } from '../core/GameRules';
import { lerp } from '../core/geometry';
import { DIRECTIONS } from './map/Direction';
import type { NinjaWorld } from './NinjaWorld';

/** In cells, on the level of that number. Her pose is the way that she faces, as its place in `DIRECTIONS`. */
export function whereaboutsOf({
  phase,
  level,
  currentLevel: { map },
  village,
}: NinjaWorld): Whereabouts | null {
  if (phase.name !== 'hunting') return null;
  const { stride, facing } = village.player;
  const [from, to] = [map.positionOf(stride.origin), map.positionOf(stride.destination)];
  const share = Math.min(1, stride.elapsedTicks / stride.durationTicks);
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    place: level,
    pose: DIRECTIONS.indexOf(facing),
  };
}
