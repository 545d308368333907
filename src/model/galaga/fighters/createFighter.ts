import { BlueFighter } from './BlueFighter';
import { BossFighter } from './BossFighter';
import type { Fighter, Reward } from './Fighter';
import type { Slot } from './Formation';
import { Lancer } from './Lancer';
import { Minelayer } from './Minelayer';
import { RedFighter } from './RedFighter';
import { Splinter } from './Splinter';
import { Warden } from './Warden';

const CLASSES = {
  blue: BlueFighter,
  red: RedFighter,
  boss: BossFighter,
  splinter: Splinter,
  lancer: Lancer,
  minelayer: Minelayer,
  warden: Warden,
};

export type SwarmKind = keyof typeof CLASSES;

export function createFighter(kind: SwarmKind, slot: Slot | null, reward?: Reward): Fighter {
  return new CLASSES[kind](slot, reward);
}
