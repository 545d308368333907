import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { PowerUpKind } from '../../../model/galaga/kinds';
import type { Ship } from '../../../model/galaga/ship/Ship';
import { SHIELD } from '../../../model/galaga/tuning';
import { blinks } from '../painters/animation';

/** A gauge blinks when it has less than this share left. */
const LOW_SHARE = 0.2;

export interface Gauge {
  readonly kind: Exclude<PowerUpKind, 'bomb' | 'lifeboat'>;
  readonly filledPx: number;
  readonly isDim: boolean;
}

export interface Gauges {
  readonly weapon: Gauge | null;
  readonly shield: Gauge | null;
}

/** What is left of a ship's timed power-ups. */
export function gaugesOf({ gun, shield, traits }: ReadOnly<Ship>, widthPx: number, ticks: number): Gauges {
  const gauge = (kind: Gauge['kind'], share: number): Gauge => ({
    kind,
    filledPx: Math.ceil(share * widthPx),
    isDim: share < LOW_SHARE && blinks(ticks, 10),
  });
  return {
    weapon: gun.weapon === 'plain' ? null : gauge(gun.weapon, gun.weaponTicksLeft / traits.weaponTicks),
    shield: shield && gauge('shield', shield.ticksLeft / SHIELD.ticks),
  };
}
