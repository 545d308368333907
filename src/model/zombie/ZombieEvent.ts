import type { Vector } from '../core/geometry';
import type { AttackerKind, BulletKind, GunKind, Refusal, WareId, ZombieKind } from './kinds';

interface Placed {
  readonly position: Vector;
}

interface Directed extends Placed {
  /** Of length 1. */
  readonly heading: Vector;
}

export type ZombieEvent =
  | ({ readonly type: 'shotFired'; readonly kind: BulletKind } & Directed)
  | { readonly type: 'gunChosen' | 'gunNotOwned'; readonly gun: GunKind }
  | { readonly type: 'overheated' | 'cooled' | 'grenadeThrown' | 'noGrenades' }
  | ({ readonly type: 'grenadeBurst' | 'turretSpent' | 'playerHurt' } & Placed)
  | ({ readonly type: 'zombieHit'; readonly kind: ZombieKind } & Directed)
  | ({ readonly type: 'zombieKilled'; readonly kind: ZombieKind; readonly pay: number } & Directed)
  | ({ readonly type: 'zombieSpent'; readonly kind: ZombieKind } & Placed)
  | ({ readonly type: 'attackSignalled' | 'attackMade'; readonly kind: AttackerKind } & Placed)
  | { readonly type: 'bossComing' | 'nightFell' | 'shopOpened' | 'shopClosed' | 'gameOver' }
  | { readonly type: 'bought'; readonly ware: WareId }
  | { readonly type: 'refused'; readonly ware: WareId; readonly refusal: Refusal };
