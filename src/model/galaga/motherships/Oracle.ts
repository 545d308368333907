import { directionTo, rotate, type Vector } from '../../core/geometry';
import type { AttackKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import { CENTRE_X, centredOffsets, sideOf } from '../space';
import type { Surroundings } from '../Surroundings';
import { attackAlong, fanOnto, type Attack } from './Attack';
import { Mothership } from './Mothership';
import { Part } from './Part';
import type { Temper } from './Temper';
import { ORACLE } from './tuning';

/** A darting crystal eye behind a ring of shards that grow back. It can be hurt only while it is open, to attack. */
export class Oracle extends Mothership {
  constructor(temper: Temper) {
    super(
      'oracle',
      Array.from({ length: ORACLE.shards }, (_, index) => new Part('shard', orbit(index, 0), 1)),
      temper,
    );
  }

  get isArmoured(): boolean {
    return this.attack === null;
  }

  protected get repertoire(): readonly [AttackKind, ...AttackKind[]] {
    if (this.phase === 1) return ['gaze', 'nova'];
    return this.phase === 2 ? ['gaze', 'nova', 'prism'] : ['prism', 'nova', 'gaze', 'nova'];
  }

  protected chooseStation({ random }: Surroundings): number {
    return CENTRE_X - sideOf(this) * random.between(0, ORACLE.dartPx);
  }

  protected plan(_field: Surroundings, kind: AttackKind, ship: Ship): Attack {
    const from = this.position;
    if (kind !== 'nova') {
      const rays = kind === 'prism' ? ORACLE.prismRays : 1;
      return attackAlong(kind, fanOnto(from, ship, { rays, gapPx: ORACLE.prismGapPx }));
    }
    const aim = directionTo(from, ship);
    const angles = centredOffsets(ORACLE.novaRays, ORACLE.novaStepDegrees);
    return attackAlong(
      kind,
      angles.map((degrees) => ({ from, heading: rotate(aim, degrees) })),
    );
  }

  protected override act(field: Surroundings): void {
    for (const [index, shard] of this.parts.entries()) shard.shiftTo(orbit(index, this.ageTicks));
    super.act(field);
  }
}

function orbit(index: number, ticks: number): Vector {
  return rotate(
    { x: ORACLE.orbitPx, y: 0 },
    (360 * index) / ORACLE.shards + ticks * ORACLE.orbitDegreesPerTick,
  );
}
