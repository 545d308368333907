import type { Mode } from '../core/GameRules';
import { CARAVAN } from './tuning';

export const MODES = [
  { id: 'arcade', name: 'Arcade', description: 'Power-ups, new enemies and motherships.' },
  { id: 'classic', name: 'Classic', description: 'Just you, two shots and the swarm.' },
  { id: 'caravan', name: 'Caravan', description: 'Five minutes of Arcade, for score.' },
] as const satisfies readonly Mode[];

type ModeId = (typeof MODES)[number]['id'];

export interface ModeRules {
  readonly id: ModeId;
  /** Power-ups, bombs, the newcomers and motherships. */
  readonly hasExtras: boolean;
  readonly limitTicks: number | null;
}

export function rulesOfMode(mode: string): ModeRules {
  const id = MODES.find((known) => known.id === mode)?.id;
  if (id === undefined) {
    const choices = MODES.map((known) => known.id).join(', ');
    throw new RangeError(`Star Swarm has no mode "${mode}". Its modes are ${choices}.`);
  }
  return { id, hasExtras: id !== 'classic', limitTicks: id === 'caravan' ? CARAVAN.ticks : null };
}
