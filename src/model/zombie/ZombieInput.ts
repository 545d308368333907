import type { Vector } from '../core/geometry';
import type { BaseInput } from '../core/World';
import type { CounterSpot } from './escape/kinds';
import type { GunKind, ShopSpot, WareId } from './kinds';

/** The pointer gives a place, from the middle of the screen. A stick or the keys give a direction. `auto` gives nothing: the gun finds its own target. */
export interface Aim extends Vector {
  readonly by: 'pointer' | 'stick' | 'keys' | 'auto';
}

export interface ZombieInput extends BaseInput {
  /** Each axis from -1 to 1, y up. */
  readonly move: Vector;
  /** Null keeps the heading. */
  readonly aim: Aim | null;
  readonly fire: boolean;
  readonly grenade: boolean;
  readonly gun: GunKind | 'next' | 'previous' | null;
  readonly toggleShop: boolean;
  readonly buy: WareId | null;
  /** The mouse has come over something in the shop, and takes its seat's cursor there. */
  readonly pointAt?: ShopSpot;
  /** The rest are Escape's: the dodge roll; its own shop's `buy` and `pointAt`; and whose counter the mouse is over. */
  readonly roll?: boolean;
  readonly pick?: CounterSpot | 'done';
  readonly hover?: CounterSpot | 'done';
  readonly counter?: number;
}

export const IDLE: ZombieInput = {
  move: { x: 0, y: 0 },
  aim: null,
  fire: false,
  grenade: false,
  gun: null,
  toggleShop: false,
  buy: null,
};
