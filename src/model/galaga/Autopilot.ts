import type { Pilot } from '../core/GameRules';
import { clamp } from '../core/geometry';
import type { GalagaInput } from './GalagaInput';
import type { GalagaWorld } from './GalagaWorld';

/** Flies under the nearest target and fires. */
export class Autopilot implements Pilot<GalagaWorld, GalagaInput> {
  decide({ ship, field }: GalagaWorld): GalagaInput {
    const [gap] = field.targets.map(({ x }) => x - ship.x).sort((a, b) => Math.abs(a) - Math.abs(b));
    return { move: clamp(Math.round(gap ?? 0) / 8, -1, 1), fire: gap !== undefined, bomb: false };
  }
}
