import type { Random } from '../core/Random';
import type { Camera } from './Camera';
import type { PowerKind } from './kinds';
import type { Driver } from './objects/Driver';
import type { Effect } from './objects/Effect';
import type { Fireball } from './objects/Fireball';
import type { Passenger } from './objects/Passenger';
import type { Taxi } from './objects/Taxi';
import type { TaxiEvent } from './TaxiEvent';
import type { Weather } from './Weather';

/** What a thing on the street can see and do. */
export interface Surroundings {
  readonly random: Random;
  readonly camera: Readonly<Camera>;
  readonly weather: Pick<Readonly<Weather>, 'isRaining'>;
  readonly taxi: Readonly<Taxi>;
  readonly driver: Readonly<Driver>;
  /** What the player moves just now. */
  readonly player: Readonly<Taxi | Driver>;
  readonly passengers: readonly Readonly<Passenger>[];
  startPower(kind: PowerKind, frames: number): void;
  addFireball(fireball: Fireball): void;
  addEffect(effect: Effect): void;
  emit(event: TaxiEvent): void;
}
