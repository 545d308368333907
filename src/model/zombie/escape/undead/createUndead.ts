import type { UndeadKind } from '../kinds';
import { Bloater } from './Bloater';
import { Digger } from './Digger';
import { Riot } from './Riot';
import { Undead, type UndeadSetup } from './Undead';

const CLASSES: Readonly<Partial<Record<UndeadKind, typeof Undead>>> = {
  bloater: Bloater,
  digger: Digger,
  riot: Riot,
};

export function createUndead(kind: UndeadKind, setup: UndeadSetup): Undead {
  return new (CLASSES[kind] ?? Undead)(kind, setup);
}
