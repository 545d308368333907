import type { Stride } from './Stride';

/** Who has a cell. These are bits, since several kinds may share one. */
export const OCCUPANT = { player: 1, monster: 2, target: 4, wall: 8, anyone: 15 } as const;

/** The cells that are taken on this tick. Whoever is between two cells has both. */
export class Occupancy {
  private readonly byCell = new Map<number, number>();

  addAll(holders: readonly { readonly stride: Stride }[], occupant: number): void {
    for (const { stride } of holders) {
      this.add(stride.destination, occupant);
      if (stride.isUnderWay) this.add(stride.origin, occupant);
    }
  }

  add(cell: number, occupant: number): void {
    this.byCell.set(cell, (this.byCell.get(cell) ?? 0) | occupant);
  }

  clear(): void {
    if (this.byCell.size > 0) this.byCell.clear();
  }

  has(cell: number, occupants: number): boolean {
    return ((this.byCell.get(cell) ?? 0) & occupants) !== 0;
  }
}
