import type { Vector } from '../core/geometry';
import type { Seat } from '../core/seats';
import type { AttackerKind, BulletKind, GunKind, Refusal, WareId, ZombieKind } from './kinds';

interface Placed {
  readonly position: Vector;
}

interface Directed extends Placed {
  /** Of length 1. */
  readonly heading: Vector;
}

type Happening =
  | ({ readonly type: 'shotFired'; readonly kind: BulletKind } & Directed)
  | { readonly type: 'gunChosen' | 'gunNotOwned'; readonly gun: GunKind }
  | { readonly type: 'overheated' | 'cooled' | 'grenadeThrown' | 'noGrenades' }
  | ({ readonly type: 'grenadeBurst' | 'turretSpent' | 'playerHurt' | 'playerFell' | 'pickedUp' } & Placed)
  | ({ readonly type: 'zombieHit'; readonly kind: ZombieKind } & Directed)
  | ({ readonly type: 'zombieKilled'; readonly kind: ZombieKind; readonly pay: number } & Directed)
  | ({ readonly type: 'zombieSpent'; readonly kind: ZombieKind } & Placed)
  | ({ readonly type: 'attackSignalled' | 'attackMade'; readonly kind: AttackerKind } & Placed)
  | { readonly type: 'bossComing' | 'nightFell' | 'shopOpened' | 'shopClosed' | 'gameOver' }
  | { readonly type: 'shopBarred' | 'cursorMoved' | 'doneChanged' | 'shopClockTicked' }
  | { readonly type: 'bought'; readonly ware: WareId }
  | { readonly type: 'refused'; readonly ware: WareId; readonly refusal: Refusal };

/** What a player does or suffers names their seat, unless that is the first. */
export type ZombieEvent = Happening & { readonly seat?: Seat };
