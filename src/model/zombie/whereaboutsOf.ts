import type { Whereabouts } from '../core/GameRules';
import type { Gunner } from './Gunner';
import { POSE } from './tuning';

export function whereaboutsOf({ x, y, previousX, previousY, heading }: Gunner, place: number): Whereabouts {
  const isWalking = x !== previousX || y !== previousY;
  return { x, y, place, pose: (heading.x < 0 ? POSE.facesWest : 0) | (isWalking ? POSE.walks : 0) };
}
