import { sineOf, stepToward, type Vector } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import type { AttackKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import type { Surroundings } from '../Surroundings';
import { attackAlong, fanOnto, landingBeside, straightDownFrom, type Attack } from './Attack';
import { Mothership, type Repertoire } from './Mothership';
import { Part } from './Part';
import type { Temper } from './Temper';
import { ANGLER } from './tuning';

const REPERTOIRE: Repertoire = {
  1: ['bubbles', 'glare'],
  2: ['bubbles', 'gulp', 'glare'],
  3: ['bubbles', 'glare', 'bubbles', 'gulp'],
};

/** A fish of the dark. Nothing hurts it while its lure is lit, and the lure grows back. */
export class Angler extends Mothership {
  constructor(temper: Temper) {
    super('angler', [new Part('lure', lureOffset(0), 1)], temper);
  }

  get isArmoured(): boolean {
    return this.liveParts.length > 0;
  }

  protected get repertoire(): NonEmpty<AttackKind> {
    return REPERTOIRE[this.phase];
  }

  protected chooseStation({ random }: Surroundings, ship: Ship): number {
    return ship.x + random.between(-ANGLER.lurkPx, ANGLER.lurkPx);
  }

  protected plan(_field: Surroundings, kind: AttackKind, ship: Ship): Attack {
    const mouth = this.below(ANGLER.mouthPx);
    if (kind === 'gulp') return attackAlong(kind, straightDownFrom([this]));
    return attackAlong(
      kind,
      kind === 'bubbles' ? fanOnto(mouth, ship, ANGLER.bubbles) : landingBeside(mouth, ship, [0]),
    );
  }

  protected override act(field: Surroundings): void {
    // It draws its lure in to gulp, or that would strike outside the lane that was signalled.
    const offset = this.attack?.kind === 'gulp' ? { x: 0, y: ANGLER.mouthPx } : lureOffset(this.ageTicks);
    for (const lure of this.parts) lure.shiftTo(stepToward(lure.offset, offset, 2));
    super.act(field);
  }
}

function lureOffset(ticks: number): Vector {
  const { swingPx, y, swingTicks } = ANGLER.lure;
  return { x: swingPx * sineOf((360 * ticks) / swingTicks), y };
}
