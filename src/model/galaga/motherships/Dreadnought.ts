import { directionTo } from '../../core/geometry';
import type { AttackKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import { DOWN, keepInside } from '../space';
import type { Surroundings } from '../Surroundings';
import { FIELD, SHIP } from '../tuning';
import { attackAlong, type Attack, type Line } from './Attack';
import { Mothership } from './Mothership';
import { Part } from './Part';
import type { Temper } from './Temper';
import { DREADNOUGHT } from './tuning';

/** A battleship that stalks the ship. Nothing hurts its hull until all four turrets are gone. */
export class Dreadnought extends Mothership {
  constructor(temper: Temper) {
    super(
      'dreadnought',
      DREADNOUGHT.turretOffsets.map((offset) => new Part('turret', offset, temper.health)),
      temper,
    );
  }

  get isArmoured(): boolean {
    return this.liveParts.length > 0;
  }

  protected get repertoire(): readonly [AttackKind, ...AttackKind[]] {
    if (this.isArmoured) return ['broadside', 'cannon'];
    return this.phase === 3
      ? ['missiles', 'barrage', 'missiles', 'cannon']
      : ['barrage', 'missiles', 'cannon'];
  }

  protected chooseStation(_field: Surroundings, ship: Ship): number {
    return ship.x;
  }

  protected plan(field: Surroundings, kind: AttackKind, ship: Ship): Attack {
    if (kind === 'barrage') return attackAlong(kind, this.curtain(field));
    if (kind === 'broadside') {
      return attackAlong(
        kind,
        this.liveParts.map(({ position, offset }) => ({
          from: position,
          heading: directionTo(position, { x: ship.x - offset.x * DREADNOUGHT.crossfire, y: SHIP.y }),
        })),
      );
    }
    const offsetsPx = kind === 'missiles' ? DREADNOUGHT.missileBaysPx : [0];
    return attackAlong(
      kind,
      offsetsPx.map((offsetPx) => this.fromKeel(this.x + offsetPx)),
    );
  }

  private fromKeel(x: number): Line {
    return { from: { x, y: this.y + DREADNOUGHT.keelPx }, heading: DOWN };
  }

  /** Shells that land all along the ships' row, but for an opening that each can reach in time. */
  private curtain({ team, random }: Surroundings): Line[] {
    const { barrageGapPx, barrageOpeningPx, barrageReachPx } = DREADNOUGHT;
    const openingsX = team.ships
      .filter(({ isSteerable }) => isSteerable)
      .map(({ x }) => keepInside(x + random.between(-barrageReachPx, barrageReachPx), barrageOpeningPx / 2));
    const { from } = this.fromKeel(this.x);
    return Array.from({ length: FIELD.width / barrageGapPx }, (_, index) => (index + 0.5) * barrageGapPx)
      .filter((x) => openingsX.every((openingX) => Math.abs(x - openingX) > barrageOpeningPx / 2))
      .map((x) => ({ from, heading: directionTo(from, { x, y: SHIP.y }) }));
  }
}
