import type { Animate } from './Animate';

/** Makes any kind of `Animate` from a map code. A new kind needs only a maker in the table. */
export class AnimateFactory<Kind extends Animate> {
  constructor(private readonly makers: Readonly<Record<number, (cell: number) => Kind>>) {}

  get codes(): number[] {
    return Object.keys(this.makers).map(Number);
  }

  create(code: number, cell: number): Kind {
    const make = this.makers[code];
    if (make === undefined) throw new RangeError(`The code ${code} stands for nothing that moves.`);
    return make(cell);
  }
}
