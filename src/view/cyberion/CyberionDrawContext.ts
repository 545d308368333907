import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import { DrawContext } from '../core/DrawContext';
import { AdventurePictures } from './AdventurePictures';

/** Scenes move by `world.ticks`, not by the view's clock, so that a rewind takes the clouds back too. */
export class CyberionDrawContext extends DrawContext<CyberionWorld> {
  readonly pictures = AdventurePictures.of(this.world.adventure.pictures);
}
