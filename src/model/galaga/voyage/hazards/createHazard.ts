import type { Random } from '../../../core/Random';
import { Convoy } from './Convoy';
import { Darkness } from './Darkness';
import { Flares } from './Flares';
import type { HazardKind } from './Hazard';
import { Lenses } from './Lenses';
import { Merging } from './Merging';
import { Rocks } from './Rocks';
import { Tide } from './Tide';
import { Walls } from './Walls';

const CLASSES = {
  lenses: Lenses,
  rocks: Rocks,
  convoy: Convoy,
  darkness: Darkness,
  merging: Merging,
  flares: Flares,
  tide: Tide,
  walls: Walls,
};

/** Told apart by `kind`. */
export type AnyHazard = InstanceType<(typeof CLASSES)[HazardKind]>;

export function createHazard(kind: HazardKind, random: Random): AnyHazard {
  return new CLASSES[kind](random);
}
