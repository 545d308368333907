import { directionTo, rotate } from '../../core/geometry';
import type { AttackKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import { CENTRE_X, sideOf } from '../space';
import type { Surroundings } from '../Surroundings';
import { attackAlong, straightDownFrom, type Attack } from './Attack';
import { Mothership } from './Mothership';
import { Part } from './Part';
import type { Temper } from './Temper';
import { HIVE } from './tuning';

/** A carrier queen. She hatches drones while she has pods, spits acid, and once hurt throws herself at the ship. */
export class Hive extends Mothership {
  constructor(temper: Temper) {
    super(
      'hive',
      HIVE.podOffsets.map((offset) => new Part('pod', offset, temper.health)),
      temper,
    );
  }

  get isArmoured(): boolean {
    return false;
  }

  protected get repertoire(): readonly [AttackKind, ...AttackKind[]] {
    const brood: AttackKind[] = this.liveParts.length > 0 ? ['brood'] : [];
    return this.phase === 1 ? ['spit', ...brood] : ['spit', 'lunge', ...brood];
  }

  /** She paces from one side to the other. */
  protected chooseStation({ random }: Surroundings): number {
    return CENTRE_X - sideOf(this) * random.between(0, HIVE.pacePx);
  }

  protected plan(_field: Surroundings, kind: AttackKind, ship: Ship): Attack {
    if (kind === 'spit') {
      const mouth = this.below(HIVE.mouthPx);
      const aim = directionTo(mouth, ship);
      return attackAlong(
        kind,
        HIVE.spitAnglesDegrees.map((degrees) => ({ from: mouth, heading: rotate(aim, degrees) })),
      );
    }
    return attackAlong(kind, straightDownFrom(kind === 'brood' ? this.liveParts : [this]));
  }
}
