export type Priority = 1 | 2 | 3;

export type PowerKind = 'coin' | 'invincibility';

export type ActorKind = 'taxi' | 'car' | 'enemy' | 'driver' | 'passenger';

export type Medal = 'bronze' | 'silver' | 'gold';

/** From the least to the best. Progress stores a medal as its place in this list, from 1. */
export const MEDALS: readonly Medal[] = ['bronze', 'silver', 'gold'];

/** `tour` passes through all the others in turn. */
export const SCENERIES = ['downtown', 'oldTown', 'park', 'harbour', 'bridge', 'tour'] as const;

export type Scenery = (typeof SCENERIES)[number];
