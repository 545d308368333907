import { directionTo, rotate, sineOf } from '../../core/geometry';
import { BlueFighter } from '../fighters/BlueFighter';
import type { AttackKind } from '../kinds';
import { Flight } from '../paths/Flight';
import type { Ship } from '../ship/Ship';
import { CENTRE_X, DOWN, sideOf } from '../space';
import type { Surroundings } from '../Surroundings';
import { ATTACKS, HIVE, MOTHERSHIP, SHIP } from '../tuning';
import { attackAlong, type Attack, type Lane } from './Attack';
import { Mothership } from './Mothership';
import { Part } from './Part';

/** A carrier queen. She hatches drones while she has pods, spits acid, and once hurt throws herself at the ship. */
export class Hive extends Mothership {
  constructor(toughness: number) {
    super(
      'hive',
      HIVE.podOffsets.map((offset) => new Part('pod', offset, toughness)),
      toughness,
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
      const mouth = { x: this.x, y: this.y + HIVE.mouthPx };
      const aim = directionTo(mouth, ship);
      return attackAlong(
        kind,
        HIVE.spitAnglesDegrees.map((degrees) => ({ from: mouth, heading: rotate(aim, degrees) })),
      );
    }
    const sources = kind === 'brood' ? this.liveParts : [this];
    return attackAlong(
      kind,
      sources.map(({ position }) => ({ from: position, heading: DOWN })),
    );
  }

  protected fireVolley(field: Surroundings, attack: Attack): void {
    if (attack.kind === 'spit') this.shoot(field, 'acid', attack);
    if (attack.kind === 'brood') for (const lane of this.fromLiveParts(attack).lanes) this.hatch(field, lane);
  }

  protected override act(field: Surroundings): void {
    if (this.is('attacking') && this.attack?.kind === 'lunge') {
      const depth = sineOf((180 * this.stateTicks) / ATTACKS.lunge.ticks);
      this.y = MOTHERSHIP.y + (SHIP.y - HIVE.mouthPx - MOTHERSHIP.y) * depth * depth;
    }
    super.act(field);
  }

  private hatch(field: Surroundings, { from }: Lane): void {
    const drone = new BlueFighter(null, { bounty: 0 });
    drone.jumpTo(from);
    const side = from.x < this.x ? -1 : 1;
    const pxPerTick = field.difficulty.divePxPerTick;
    drone.launch(
      field,
      Flight.aimed({ path: 'drop', side, pxPerTick }, from, field.team.nextTarget(drone.kind)),
    );
    drone.loadShots(0);
    field.addFighter(drone);
  }
}
