import type { ReadOnly } from '../../model/core/ReadOnly';
import type { Level } from '../../model/ninja/map/Level';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { DrawContext } from '../core/DrawContext';
import type { Camera } from './Camera';
import { Panes } from './Panes';

export class NinjaDrawContext extends DrawContext<NinjaWorld> {
  readonly level: ReadOnly<Level> = this.world.currentLevel;
  readonly panes = new Panes(this.world, this.blend);
  /** Of the pane that is being drawn. */
  camera: Camera = this.panes.cameras[0];
  /** How long the world's phase has lasted, counting on after the end. */
  readonly phaseTicks = this.world.phaseTicks + this.ticksSinceEnd;
}
