import type { Vector } from '../../core/geometry';
import { STEPS } from '../compass';
import type { Scene } from './Scene';

/** For each scene, the scenes that lead into it and the step back to them, which a one-way path lacks. */
export function entrancesOf(scenes: readonly Scene[]): Map<number, { id: number; step: Vector }[]> {
  const entrances = new Map<number, { id: number; step: Vector }[]>(scenes.map(({ id }) => [id, []]));
  for (const { id, exits } of scenes) {
    for (const { direction, to } of exits) {
      entrances.get(to)?.push({ id, step: { x: -STEPS[direction].x, y: -STEPS[direction].y } });
    }
  }
  return entrances;
}
