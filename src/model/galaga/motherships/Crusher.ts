import { lerp, sineOf, type Vector } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import type { AttackKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import type { Surroundings } from '../Surroundings';
import { attackAlong, fanOnto, landingBeside, type Attack } from './Attack';
import { Mothership, type Repertoire } from './Mothership';
import { Part } from './Part';
import type { Temper } from './Temper';
import { CRUSHER } from './tuning';

const REPERTOIRE: Repertoire = {
  1: ['hurl', 'gravel'],
  2: ['hurl', 'drill', 'gravel'],
  3: ['drill', 'hurl', 'gravel', 'hurl'],
};

/** A mining crab. Its claws swing shut over its hull, so shots must be timed, or the claws shot off. */
export class Crusher extends Mothership {
  constructor(temper: Temper) {
    super(
      'crusher',
      [0, 1].map((index) => new Part('claw', clawOffset(index, 0), temper.health)),
      temper,
    );
  }

  get isArmoured(): boolean {
    return false;
  }

  protected get repertoire(): NonEmpty<AttackKind> {
    return REPERTOIRE[this.phase];
  }

  /** It scuttles to the far side of the ship. */
  protected chooseStation(_field: Surroundings, ship: Ship): number {
    return ship.x + Math.sign(ship.x - this.x) * CRUSHER.claw.openPx;
  }

  protected plan(_field: Surroundings, kind: AttackKind, ship: Ship): Attack {
    const mouth = this.below(CRUSHER.mouthPx);
    if (kind === 'hurl') return attackAlong(kind, landingBeside(mouth, ship, CRUSHER.hurlOffsetsPx));
    if (kind === 'gravel') return attackAlong(kind, fanOnto(mouth, ship, CRUSHER.gravel));
    return attackAlong(
      kind,
      fanOnto(mouth, ship, { rays: this.phase === 3 ? 3 : 1, gapPx: CRUSHER.drillGapPx }),
    );
  }

  protected override act(field: Surroundings): void {
    for (const [index, claw] of this.parts.entries()) claw.shiftTo(clawOffset(index, this.ageTicks));
    super.act(field);
  }
}

function clawOffset(index: number, ticks: number): Vector {
  const { openPx, shutPx, y, swingTicks } = CRUSHER.claw;
  const shut = (1 - sineOf(90 + (360 * ticks) / swingTicks)) / 2;
  return { x: (2 * index - 1) * lerp(openPx, shutPx, shut), y };
}
