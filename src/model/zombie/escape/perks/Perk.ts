import type { Vector } from '../../../core/geometry';
import type { GunKind } from '../../kinds';
import type { Blast } from '../arms/harm';
import type { Shot } from '../arms/Round';
import type { PerkId } from '../kinds';
import type { Surroundings } from '../Surroundings';
import type { Survivor } from '../Survivor';
import type { Undead } from '../undead/Undead';

/** What a survivor is before any perk. Those at 1 multiply something; those at 0 count something. */
export const PLAIN_TRAITS = {
  damage: 1,
  rateOfFire: 1,
  /** Added to the rate of fire on two hearts or fewer. */
  desperation: 0,
  pierces: 0,
  bounces: 0,
  seeking: 0,
  rails: 0,
  jumps: 0,
  chilledDamage: 1,
  blastSize: 1,
  /** The share of a bullet's perks that gadgets carry. */
  linked: 0,
  hearts: 0,
  armour: 0,
  grenades: 0,
  pace: 1,
  /** Frees them from the minigun's weight. */
  harnessed: 0,
  rollRecharge: 1,
  cashReach: 1,
  zombiePace: 1,
};

export type Traits = Readonly<typeof PLAIN_TRAITS>;

/** The moments that a perk can act on, and what it is told of each. */
export interface Moments {
  onWave: null;
  onWaveEnd: null;
  onTick: null;
  onShot: Shot;
  /** Just before a bullet does its own harm. */
  onHit: {
    readonly zombie: Undead;
    readonly heading: Vector;
    readonly damage: number;
    readonly potency: number;
  };
  onKill: Undead;
  /** A zombie that this survivor set alight is hurt by it. */
  onBurn: Undead;
  onBlast: Blast;
  /** On each tick of a roll, from 0. */
  onRoll: number;
  onHurt: null;
  /** The dollars picked up. */
  onCash: number;
}

/** A perk in its owner's hands. */
export interface Holding {
  readonly owner: Survivor;
  readonly source: PerkId;
  /** How many of it they have. */
  readonly count: number;
}

type Hooks = {
  readonly [Moment in keyof Moments]?: (holding: Holding, what: Moments[Moment], arena: Surroundings) => void;
};

export type Family =
  'bullets' | 'fire' | 'storm' | 'frost' | 'gadgets' | 'blasts' | 'body' | 'cash' | 'risk' | 'gun';

export interface PerkFacts {
  readonly name: string;
  readonly text: string;
  /** What it costs beside cash. */
  readonly drawback?: string;
  readonly family: Family;
  /** Before the first wave. */
  readonly price: number;
  /** It suits every build, so the trader carries it on fewer nights. */
  readonly isRare?: true;
  /** How many one survivor may have; 1 unless given. */
  readonly most?: number;
  /** It is offered only to someone who has one of each of these lists. */
  readonly needs?: readonly (readonly PerkId[])[];
  /** It is offered only to someone who has upgraded this gun. */
  readonly gun?: GunKind;
  /** What its tally on Game Over counts, where that is not damage. */
  readonly tallies?: string;
  /** What Game Over says of one that has no tally, because it works through the others. */
  readonly boon?: string;
}

export interface Perk extends PerkFacts, Hooks {
  /** Added for each one held. */
  readonly adds?: Partial<Traits>;
}

export function runHook<Moment extends keyof Moments>(
  perk: Hooks,
  moment: Moment,
  holding: Holding,
  what: Moments[Moment],
  arena: Surroundings,
): void {
  perk[moment]?.(holding, what, arena);
}
