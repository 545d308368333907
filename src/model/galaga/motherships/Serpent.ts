import { sineOf, subtract, type Vector } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import type { AttackKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import { CENTRE_X, sideOf } from '../space';
import type { Surroundings } from '../Surroundings';
import { attackAlong, fanOnto, landingBeside, type Attack } from './Attack';
import { Mothership } from './Mothership';
import { Part } from './Part';
import type { Temper } from './Temper';
import { MOTHERSHIP, SERPENT } from './tuning';

/** It swims a figure of eight, and every coil fires. Its head is armoured until most of them are gone. */
export class Serpent extends Mothership {
  private swumDegrees = 0;

  constructor(temper: Temper) {
    super(
      'serpent',
      Array.from(
        { length: SERPENT.coils },
        (_, index) => new Part('coil', coilOffset(index, 0), temper.health),
      ),
      temper,
    );
  }

  get isArmoured(): boolean {
    return this.liveParts.length > SERPENT.armouredAboveCoils;
  }

  protected get repertoire(): NonEmpty<AttackKind> {
    const scales: AttackKind[] = this.liveParts.length > 0 ? ['scales'] : [];
    if (this.phase === 1) return ['venom', ...scales];
    return this.phase === 2 ? ['venom', 'fangs', ...scales] : ['fangs', 'venom', ...scales, 'venom'];
  }

  protected chooseStation(): number {
    return this.x;
  }

  protected override travel(): void {
    this.swumDegrees += SERPENT.degreesPerTick;
    this.moveTo(placeAt(this.swumDegrees));
    for (const [index, coil] of this.parts.entries()) coil.shiftTo(coilOffset(index, this.swumDegrees));
  }

  protected plan(_field: Surroundings, kind: AttackKind, ship: Ship): Attack {
    const { position } = this;
    if (kind === 'fangs')
      return attackAlong(kind, fanOnto(position, ship, { rays: 3, gapPx: SERPENT.fangGapPx }));
    if (kind === 'venom') {
      // It sweeps from the ship's own side toward the other, so running away is no answer.
      const lines = landingBeside(
        position,
        ship,
        Array.from(
          { length: SERPENT.venom.rays },
          (_, ray) => -sideOf(ship) * (ray - 2) * SERPENT.venom.gapPx,
        ),
      );
      return attackAlong(kind, lines);
    }
    const coils = this.liveParts.toSorted((a, b) => a.x - b.x);
    const middle = Math.floor(coils.length / 2);
    return attackAlong(
      kind,
      coils.flatMap((coil, index) =>
        landingBeside(coil.position, ship, [(index - middle) * SERPENT.scaleGapPx]),
      ),
    );
  }
}

function placeAt(degrees: number): Vector {
  const { x, y } = SERPENT.reach;
  return { x: CENTRE_X + x * sineOf(degrees), y: MOTHERSHIP.y + y * sineOf(2 * degrees) };
}

function coilOffset(index: number, swumDegrees: number): Vector {
  const lagDegrees = SERPENT.neckDegrees + (index + 1) * SERPENT.lagDegrees;
  return subtract(placeAt(swumDegrees - lagDegrees), placeAt(swumDegrees));
}
