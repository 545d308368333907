import type { Vector } from '../../core/geometry';
import type { Flight } from '../paths/Flight';
import type { Ship } from '../ship/Ship';

export type FighterState =
  /** Flying in at the start of a stage. */
  | { readonly name: 'entering'; readonly flight: Flight }
  /** A jailer, which no wave waits for. */
  | { readonly name: 'fleeing'; readonly flight: Flight }
  /** Flying through, with no place to go to. */
  | { readonly name: 'passing'; readonly flight: Flight }
  | { readonly name: 'diving'; readonly flight: Flight }
  /** Diving beside a boss. */
  | { readonly name: 'escorting'; readonly flight: Flight }
  /** Steering to its place, at the end of its entry (`joining`) or of a dive (`returning`). */
  | { readonly name: 'joining' }
  | { readonly name: 'returning' }
  | { readonly name: 'formation' }
  /** Blinking in its place, about to split in three. */
  | { readonly name: 'splitting' }
  /** Creeping toward a partner, to become a brute. */
  | { readonly name: 'merging'; readonly partner: Vector; readonly pxPerTick: number }
  /** A boss on its way to lower its beam at `beamX`, where its target was when it set out. */
  | { readonly name: 'stalking'; readonly flight: Flight; readonly beamX: number; readonly target: Ship }
  | { readonly name: 'beaming' }
  /** A boss drawing a ship up its beam. */
  | { readonly name: 'lifting'; readonly ship: Ship }
  /** A captive that follows its captor. */
  | { readonly name: 'towed' };
