import { TRIP } from '../tuning';
import { GameObject } from './GameObject';

/** Where a passenger wants to go. */
export class TripEndFlag extends GameObject {
  get radius(): number {
    return TRIP.flagRadiusPx;
  }
}
