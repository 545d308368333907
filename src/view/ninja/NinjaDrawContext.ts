import type { ReadOnly } from '../../model/core/ReadOnly';
import type { Level } from '../../model/ninja/map/Level';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { DrawContext } from '../core/DrawContext';
import { Camera } from './Camera';

export class NinjaDrawContext extends DrawContext<NinjaWorld> {
  readonly level: ReadOnly<Level> = this.world.currentLevel;
  readonly camera = new Camera(this.world, this.blend);
  /** How long the world's phase has lasted, counting on after the end. */
  readonly phaseTicks = this.world.phaseTicks + this.ticksSinceEnd;
}
