import type { CyberionWorld } from '../../model/cyberion/CyberionWorld';
import type { Creature } from '../../model/cyberion/story/Creature';
import type { Item } from '../../model/cyberion/story/Item';
import { DrawContext } from '../core/DrawContext';
import { AdventurePictures } from './AdventurePictures';

/** Scenes move by `world.ticks`, not by the view's clock, so that a rewind takes the clouds back too. */
export class CyberionDrawContext extends DrawContext<CyberionWorld> {
  readonly pictures = AdventurePictures.of(this.world.adventure.pictures);
  readonly appearances = this.world.journey.appearances;

  iconOf(item: Item): ImageBitmap {
    return this.pictures.icon(item, this.appearances.ofItem(item));
  }

  figureOf(creature: Creature, frame = 0): ImageBitmap {
    return this.pictures.creature(this.appearances.ofCreature(creature), frame);
  }

  /** Undefined where the hero is the one made of glass. */
  ownHero(frame: number): ImageBitmap | undefined {
    return this.pictures.frameOf(`hero/${this.world.adventure.settings.hero}`, frame);
  }
}
