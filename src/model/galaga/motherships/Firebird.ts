import type { NonEmpty } from '../../core/NonEmpty';
import type { AttackKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import { CENTRE_X, onRow, sideOf } from '../space';
import type { Surroundings } from '../Surroundings';
import { attackAlong, fanOnto, landingBeside, type Attack } from './Attack';
import { Mothership, type Repertoire } from './Mothership';
import { Part } from './Part';
import type { Temper } from './Temper';
import { FIREBIRD } from './tuning';

const REPERTOIRE: Repertoire = {
  1: ['feathers', 'embers'],
  2: ['embers', 'feathers', 'pyre'],
  3: ['embers', 'feathers', 'pyre', 'feathers'],
};

/** It sets the ships' row alight, and then fires into the room that is left. Each wing adds to its feathers. */
export class Firebird extends Mothership {
  constructor(temper: Temper) {
    super(
      'firebird',
      FIREBIRD.wingOffsets.map((offset) => new Part('wing', offset, temper.health)),
      temper,
    );
  }

  get isArmoured(): boolean {
    return false;
  }

  protected get repertoire(): NonEmpty<AttackKind> {
    return REPERTOIRE[this.phase];
  }

  protected chooseStation({ random }: Surroundings): number {
    return CENTRE_X - sideOf(this) * random.between(0, FIREBIRD.glidePx);
  }

  protected plan(_field: Surroundings, kind: AttackKind, ship: Ship): Attack {
    const beak = this.below(FIREBIRD.beakPx);
    if (kind === 'embers') return attackAlong(kind, landingBeside(beak, ship, FIREBIRD.emberOffsetsPx));
    if (kind === 'pyre') return attackAlong(kind, fanOnto(beak, ship, FIREBIRD.pyre));
    const fromWings = this.liveParts.flatMap(({ position, offset }) =>
      fanOnto(position, onRow(ship.x - offset.x), FIREBIRD.feathers),
    );
    return attackAlong(kind, [...fanOnto(beak, ship, FIREBIRD.feathers), ...fromWings]);
  }
}
