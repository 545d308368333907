import type { Stride } from './Stride';

/** Who has a cell. These are bits, since several kinds may share one. */
export const CLAIM = { player: 1, monster: 2, target: 4, wall: 8, anyone: 15 } as const;

/** The cells that are taken on this tick. Whoever is between two cells has both. */
export class Claims {
  private readonly byCell = new Map<number, number>();

  addAll(holders: readonly { readonly stride: Stride }[], claim: number): void {
    for (const { stride } of holders) {
      this.add(stride.destination, claim);
      if (stride.isUnderWay) this.add(stride.origin, claim);
    }
  }

  add(cell: number, claim: number): void {
    this.byCell.set(cell, (this.byCell.get(cell) ?? 0) | claim);
  }

  has(cell: number, claims: number): boolean {
    return ((this.byCell.get(cell) ?? 0) & claims) !== 0;
  }
}
