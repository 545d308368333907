import { sineOf, type Vector } from '../../core/geometry';
import { CENTRE_X } from '../space';
import { FORMATION } from '../tuning';

export interface Slot {
  readonly row: 0 | 1 | 2 | 3 | 4 | 5;
  readonly column: number;
}

/** The grid of places. It sways from side to side while it fills, and breathes once it is full. */
export class Formation {
  motion: 'swaying' | 'breathing' = 'swaying';
  private ticks = 0;
  private swayPx = 0;
  /** From 0, drawn in, to 1, spread out. */
  breath = 0;

  update(isFull: boolean): void {
    this.ticks++;
    if (this.motion === 'breathing') {
      this.breath = (1 - sineOf(90 + (360 * this.ticks) / FORMATION.breathTicks)) / 2;
      return;
    }
    this.swayPx = FORMATION.swayPx * sineOf((360 * this.ticks) / FORMATION.swayTicks);
    // Changing only as it passes the centre avoids a jump.
    if (isFull && this.ticks % (FORMATION.swayTicks / 2) === 0) {
      this.motion = 'breathing';
      this.ticks = 0;
      this.swayPx = 0;
    }
  }

  placeOf({ row, column }: Slot): Vector {
    const { breathGrowth, columns, columnGapPx, rowsY } = FORMATION;
    const spread = 1 + this.breath * breathGrowth;
    const fromCentre = (column - (columns - 1) / 2) * columnGapPx;
    const [topY] = rowsY;
    return {
      x: CENTRE_X + this.swayPx + fromCentre * spread,
      y: topY + (rowsY[row] - topY) * spread,
    };
  }
}
