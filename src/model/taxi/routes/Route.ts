import type { Vector } from '../../core/geometry';
import type { PowerKind, Priority, Scenery } from '../kinds';
import type { Terms } from './RoutePlan';

/** Where a passenger waits, and where they want to go. */
export interface Booking extends Vector {
  readonly kind: 'passenger';
  readonly priority: Priority;
  readonly endX: number;
  readonly yDistance: number;
  readonly hasUmbrella: boolean;
}

export type Placement = Booking | (Vector & { readonly kind: PowerKind });

/** A road to drive, and its weather. It gives the same answers for ever, so a snapshot leaves it out. */
export interface Route {
  /** What its medal is kept under. Null for a player's own route. */
  readonly id: string | null;
  readonly scenery: Scenery;
  readonly goldSeconds: number;
  readonly terms: Terms;
  readonly taxi: Vector;
  readonly driver: Vector;
  /** In the order that the taxi meets them; undefined past the last. */
  placement(index: number): Placement | undefined;
  rainsAt(frame: number): boolean;
}
