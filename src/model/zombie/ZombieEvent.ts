import type { Vector } from '../core/geometry';
import type { Seat } from '../core/seats';
import type { AttackerKind, BulletKind, GunKind, Refusal, WareId, ZombieKind } from './kinds';

export interface Placed {
  readonly position: Vector;
}

export interface Directed extends Placed {
  /** Of length 1. */
  readonly heading: Vector;
}

/** What players and their guns do in every mode. */
export type GunnerEvent =
  | ({ readonly type: 'shotFired'; readonly kind: BulletKind } & Directed)
  | { readonly type: 'gunChosen' | 'gunNotOwned'; readonly gun: GunKind }
  | { readonly type: 'overheated' | 'cooled' | 'grenadeThrown' | 'noGrenades' }
  | ({ readonly type: 'playerHurt' | 'playerFell' | 'pickedUp' } & Placed);

export interface Seated {
  readonly seat: Seat;
}

export interface Reporter<Event = GunnerEvent> {
  /** `about` is the player whom it concerns, if any. */
  emit(event: Event, about?: Seated): void;
}

type Happening =
  | GunnerEvent
  | ({ readonly type: 'grenadeBurst' | 'turretSpent' } & Placed)
  | ({ readonly type: 'zombieHit'; readonly kind: ZombieKind } & Directed)
  | ({ readonly type: 'zombieKilled'; readonly kind: ZombieKind; readonly pay: number } & Directed)
  | ({ readonly type: 'zombieSpent'; readonly kind: ZombieKind } & Placed)
  | ({ readonly type: 'attackSignalled' | 'attackMade'; readonly kind: AttackerKind } & Placed)
  | { readonly type: 'bossComing' | 'nightFell' | 'shopOpened' | 'shopClosed' | 'gameOver' }
  | { readonly type: 'shopBarred' | 'cursorMoved' | 'doneChanged' | 'shopClockTicked' }
  | { readonly type: 'bought'; readonly ware: WareId }
  | { readonly type: 'refused'; readonly ware: WareId; readonly refusal: Refusal };

/** What a player does or suffers names their seat, unless that is the first. */
export type ZombieEvent = Happening & Partial<Seated>;
