import { directionTo, rotate, type Vector } from '../../core/geometry';
import type { AttackKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import { CENTRE_X, sideOf } from '../space';
import type { Surroundings } from '../Surroundings';
import { ORACLE, SHIP } from '../tuning';
import { attackAlong, type Attack } from './Attack';
import { Mothership } from './Mothership';
import { Part } from './Part';

/** A darting crystal eye behind a ring of shards that grow back. It can be hurt only while it is open, to attack. */
export class Oracle extends Mothership {
  constructor(toughness: number) {
    super(
      'oracle',
      Array.from({ length: ORACLE.shards }, (_, index) => new Part('shard', orbit(index, 0), 1)),
      toughness,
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
    const headings =
      kind === 'nova'
        ? fan(ORACLE.novaRays, ORACLE.novaStepDegrees).map((degrees) =>
            rotate(directionTo(from, ship), degrees),
          )
        : fan(kind === 'prism' ? ORACLE.prismRays : 1, ORACLE.prismGapPx).map((offsetPx) =>
            directionTo(from, { x: ship.x + offsetPx, y: SHIP.y }),
          );
    return attackAlong(
      kind,
      headings.map((heading) => ({ from, heading })),
    );
  }

  protected fireVolley(field: Surroundings, attack: Attack): void {
    if (attack.kind === 'nova') this.shoot(field, 'spark', attack);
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

/** Evenly spaced values, centred on 0. */
function fan(count: number, step: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * step);
}
