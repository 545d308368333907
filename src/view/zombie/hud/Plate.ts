import { Readout, type ReadoutDesign } from '../../core/Readout';
import type { ArenaDrawContext } from '../ArenaDrawContext';
import { givingWay } from './givingWay';

/** Behind figures, which a crowd would drown. */
export const PLATE = '#0b0a1ae0';

/** A readout that lies over the arena, and so gives way to whoever is under it. */
export class Plate<Frame extends ArenaDrawContext, Readings> {
  private readonly readout: Readout<Frame, Readings>;

  constructor(private readonly design: ReadoutDesign<Frame, Readings>) {
    this.readout = new Readout(design);
  }

  draw(frame: Frame): void {
    givingWay(frame, this.design.area, () => this.readout.draw(frame.context, frame));
  }
}
