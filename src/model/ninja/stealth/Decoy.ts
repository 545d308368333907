import type { Entity } from '../../core/Entity';
import type { Animate } from '../cast/Animate';
import type { Surroundings } from '../Surroundings';
import { LOG } from './tuning';

/** A thrown log in a straw hat. It knocks a few times where it lands, and can then be picked up again. */
export class Decoy implements Animate, Entity {
  ageTicks = 0;

  constructor(
    readonly origin: number,
    readonly cell: number,
  ) {}

  get isGone(): boolean {
    return this.ageTicks >= LOG.flightTicks + LOG.knocks * LOG.knockEveryTicks;
  }

  update({ makeNoise }: Pick<Surroundings, 'makeNoise'>): void {
    const sinceLanding = this.ageTicks++ - LOG.flightTicks;
    if (sinceLanding >= 0 && sinceLanding % LOG.knockEveryTicks === 0)
      makeNoise({ kind: 'log', cell: this.cell });
  }
}
