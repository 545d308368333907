import type { Vector } from '../../core/geometry';
import type { Receipt } from './fares/Ride';
import type { PartId } from './garage/parts';
import type { CareerEnding, ObstacleKind, PassengerKind, PickupKind, Sensation } from './kinds';

type At<Type extends string, Details = unknown> = {
  readonly type: Type;
  readonly position: Vector;
} & Details;

interface Passenger {
  readonly passenger: PassengerKind;
}

/** Positions are on the road, not on the screen. */
export type CareerEvent =
  | At<'boostLit'>
  | At<'shaved', { readonly combo: number; readonly worth: number; readonly isOncoming: boolean }>
  | At<'crashed', { readonly into: ObstacleKind; readonly comboLost: number }>
  | At<'rammed', { readonly into: ObstacleKind }>
  | At<'towed', { readonly cents: number }>
  | At<'splashed'>
  | At<'ranRedLight'>
  | At<'collected', { readonly kind: PickupKind }>
  | At<'honked'>
  | At<'chaserAimed'>
  | At<'chaserShaken', { readonly cents: number }>
  | At<'boarded', Passenger>
  | At<'felt', Passenger & { readonly sensation: Sensation; readonly cents: number }>
  | At<'overshot', Passenger>
  | At<'walkedOut', Passenger>
  | At<'delivered', Passenger & { readonly receipt: Receipt }>
  | { readonly type: 'rentMade' }
  | { readonly type: 'clockTicked' }
  | { readonly type: 'lastFareCalled' }
  | { readonly type: 'nightBegan' }
  | { readonly type: 'nightPassed' }
  | { readonly type: 'nightFailed' }
  | { readonly type: 'partFitted' | 'partRefused'; readonly part: PartId }
  | { readonly type: 'careerEnded'; readonly ending: CareerEnding };

export interface Announcer {
  emit(event: CareerEvent): void;
}
