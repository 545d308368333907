import type { Vector } from '../core/geometry';
import type { ActorKind, PowerKind } from './kinds';
import type { Ending } from './summarise';

type At<Type extends string, Details = unknown> = {
  readonly type: Type;
  readonly position: Vector;
} & Details;

/** Positions are on the road, not on the screen. */
export type TaxiEvent =
  | At<'hailed'>
  | At<'tripStarted'>
  | At<'farePaid', { readonly cents: number; readonly penaltyCents: number }>
  | At<'priorityRaised'>
  | At<'passengerMissed'>
  | At<'powerCollected', { readonly kind: PowerKind }>
  | At<'damaged', { readonly kind: ActorKind; readonly amount: number }>
  | At<'destroyed', { readonly kind: ActorKind }>
  | At<'fireballShot'>
  | At<'carAnnounced'>
  | At<'closeShave'>
  | At<'braked'>
  | At<'taxiDelivered'>
  | At<'driverBoarded'>
  | { readonly type: 'timeAdded'; readonly seconds: number }
  | { readonly type: 'weatherChanged'; readonly isRaining: boolean }
  | { readonly type: 'countdown' }
  | { readonly type: 'shiftEnded'; readonly ending: Ending };
