import { add } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import type { AttackKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import { CENTRE_X, DOWN, sideOf } from '../space';
import type { Surroundings } from '../Surroundings';
import { attackAlong, fanOnto, landingBeside, straightDownFrom, type Attack } from './Attack';
import { Mothership, type Repertoire } from './Mothership';
import { Part } from './Part';
import type { Temper } from './Temper';
import { QUEEN } from './tuning';

const REPERTOIRE: Repertoire = {
  1: ['tears', 'brood', 'wrath'],
  2: ['decree', 'tears', 'missiles', 'wrath'],
  3: ['embers', 'wrath', 'lunge', 'tears', 'decree'],
};

/**
 * The mother of the swarm. First she broods, armoured behind four eggs; then she spreads her wings and rules by
 * laser; at last, with her heart bared, she burns the row and throws herself at the ship.
 */
export class Queen extends Mothership {
  constructor(temper: Temper) {
    super(
      'queen',
      QUEEN.eggOffsets.map((offset) => new Part('egg', offset, temper.health)),
      temper,
    );
  }

  get isArmoured(): boolean {
    return this.liveParts.length > 0;
  }

  protected get repertoire(): NonEmpty<AttackKind> {
    return REPERTOIRE[this.phase];
  }

  protected chooseStation({ random }: Surroundings, ship: Ship): number {
    return this.phase === 3 ? ship.x : CENTRE_X - sideOf(this) * random.between(0, QUEEN.pacePx);
  }

  protected plan({ random }: Surroundings, kind: AttackKind, ship: Ship): Attack {
    const mouth = this.below(QUEEN.mouthPx);
    switch (kind) {
      case 'brood':
        return attackAlong(kind, straightDownFrom(this.liveParts));
      case 'lunge':
        return attackAlong(kind, straightDownFrom([this]));
      case 'missiles':
        return attackAlong(
          kind,
          [-QUEEN.pacePx, QUEEN.pacePx].map((x) => ({ from: add(this, { x, y: 0 }), heading: DOWN })),
        );
      case 'embers':
        return attackAlong(kind, landingBeside(mouth, ship, QUEEN.emberOffsetsPx));
      case 'wrath': {
        const lines = fanOnto(mouth, ship, QUEEN.wrath);
        return attackAlong(kind, random.chance(0.5) ? lines : lines.toReversed());
      }
      default:
        return attackAlong(kind, fanOnto(mouth, ship, kind === 'decree' ? QUEEN.decree : QUEEN.tears));
    }
  }
}
