import type { NonEmpty } from '../../../core/NonEmpty';
import type { BossId, PlaceId, UndeadKind } from '../kinds';

export type TaskSpec =
  | { readonly type: 'hold'; readonly seconds: number }
  | { readonly type: 'hunt'; readonly kind: UndeadKind; readonly count: number }
  | { readonly type: 'boss'; readonly kind: BossId }
  | { readonly type: 'keys'; readonly count: number }
  | { readonly type: 'door' }
  | { readonly type: 'generator' | 'helicopter'; readonly seconds: number };

export interface WaveSpec {
  readonly place: PlaceId;
  /** Done in turn. */
  readonly tasks: NonEmpty<TaskSpec>;
  /** Multiplies every zombie's health. */
  readonly toughness: number;
  /** How many of each kind come in a minute. */
  readonly mix: Readonly<Partial<Record<UndeadKind, number>>>;
  /** One of these, by the seed, comes as well. */
  readonly guests: readonly UndeadKind[];
  /** After this it goes into overtime. */
  readonly seconds: number;
}

/** How many of a wave's guest come in a minute. */
// prettier-ignore
export const GUESTS_A_MINUTE: Readonly<Partial<Record<UndeadKind, number>>> = {
  frail: 90, runner: 21, strong: 12, spitter: 8, bloater: 10, riot: 8, digger: 6, screamer: 4, brute: 3,
};

const hold = (seconds: number): NonEmpty<TaskSpec> => [{ type: 'hold', seconds }];
const hunt = (kind: UndeadKind, count: number): NonEmpty<TaskSpec> => [{ type: 'hunt', kind, count }];
const boss = (kind: BossId): NonEmpty<TaskSpec> => [{ type: 'boss', kind }];
const door = (count: number): NonEmpty<TaskSpec> => [{ type: 'keys', count }, { type: 'door' }];
const generator = (seconds: number): NonEmpty<TaskSpec> => [{ type: 'generator', seconds }];

// prettier-ignore
export const WAVES: NonEmpty<WaveSpec> = [
  { place: 'street', tasks: hold(40),           seconds: 60,  toughness: 1,    mix: { normal: 120, frail: 60 }, guests: [] },
  { place: 'street', tasks: hunt('strong', 4),  seconds: 80,  toughness: 1.1,  mix: { normal: 80, runner: 9, frail: 50 }, guests: ['strong', 'frail'] },
  { place: 'street', tasks: door(4),            seconds: 90,  toughness: 1.25, mix: { normal: 75, runner: 12, strong: 8, bloater: 10 }, guests: ['runner', 'spitter', 'frail'] },
  { place: 'street', tasks: boss('wrecker'),    seconds: 110, toughness: 1.55, mix: { normal: 60, runner: 16, frail: 50 }, guests: ['bloater', 'strong'] },

  { place: 'market', tasks: hold(55),           seconds: 70,  toughness: 1.9,  mix: { normal: 110, runner: 27, spitter: 8, riot: 14, frail: 70 }, guests: ['bloater', 'runner', 'strong'] },
  { place: 'market', tasks: generator(45),      seconds: 100, toughness: 2.3,  mix: { normal: 125, runner: 30, strong: 15, bloater: 13, frail: 95 }, guests: ['riot', 'spitter', 'frail'] },
  { place: 'market', tasks: hunt('screamer', 7), seconds: 95,  toughness: 2.7,  mix: { normal: 120, runner: 40, spitter: 11, riot: 13, strong: 13 }, guests: ['bloater', 'frail', 'brute'] },
  { place: 'market', tasks: boss('butcher'),    seconds: 120, toughness: 3.2,  mix: { normal: 90, runner: 30, bloater: 10, frail: 100 }, guests: ['riot', 'strong', 'frail'] },

  { place: 'underground', tasks: door(3),       seconds: 115, toughness: 3.9,  mix: { normal: 145, runner: 45, digger: 14, strong: 20, spitter: 10, frail: 120 }, guests: ['riot', 'bloater', 'screamer'] },
  { place: 'underground', tasks: generator(45), seconds: 115, toughness: 4.8,  mix: { normal: 160, runner: 50, digger: 10, riot: 15, bloater: 15, frail: 185 }, guests: ['brute', 'spitter', 'strong'] },
  { place: 'underground', tasks: hunt('brute', 4), seconds: 105, toughness: 5.8,  mix: { normal: 160, runner: 55, screamer: 8, spitter: 15, strong: 20, frail: 185 }, guests: ['digger', 'riot', 'runner'] },
  { place: 'underground', tasks: boss('conductor'), seconds: 130, toughness: 6.8,  mix: { normal: 125, runner: 45, digger: 8, riot: 11, frail: 185 }, guests: ['bloater', 'strong', 'frail'] },

  { place: 'rooftop', tasks: hold(65),          seconds: 80,  toughness: 8,    mix: { normal: 180, runner: 80, spitter: 18, riot: 20, brute: 7, digger: 10, bloater: 20, frail: 340 }, guests: ['screamer', 'digger', 'strong'] },
  { place: 'rooftop', tasks: generator(45),     seconds: 115, toughness: 9,    mix: { normal: 185, runner: 80, strong: 35, screamer: 8, digger: 11, bloater: 20, frail: 455 }, guests: ['brute', 'riot', 'spitter'] },
  { place: 'rooftop', tasks: [{ type: 'boss', kind: 'patientZero' }, { type: 'helicopter', seconds: 15 }], seconds: 180, toughness: 9.6,  mix: { frail: 1700, normal: 60, runner: 30, bloater: 20 }, guests: [] },
];
