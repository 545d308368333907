import type { Rect } from '../../model/core/geometry';
import type { ReadOnly } from '../../model/core/ReadOnly';
import { FIELD } from '../../model/zombie/tuning';
import type { Zombie } from '../../model/zombie/zombies/Zombie';
import type { ZombieWorld } from '../../model/zombie/ZombieWorld';
import { DrawContext } from '../core/DrawContext';
import type { DrawOptions } from '../GameLook';
import { rect } from '../widgets/rects';
import { backToFront } from './backToFront';
import { placeOf } from './places';

/** Places are the world's, with y turned to point down. */
export class ZombieDrawContext extends DrawContext<ZombieWorld> {
  /** The part of the arena that shows. */
  readonly visible: Rect = visibleArea(this.world, this.options);
  /** Those that show, from the back to the front. */
  readonly zombies: readonly ReadOnly<Zombie>[] = backToFront(this.world.arena.zombies, this.visible);
  /** With two, each is marked by their seat. */
  readonly isForTwo: boolean = this.world.arena.players.length > 1;
}

function visibleArea({ arena }: ReadOnly<ZombieWorld>, options: DrawOptions): Rect {
  const { camera, previousCamera } = arena;
  const centre = placeOf({ ...camera, previousX: previousCamera.x, previousY: previousCamera.y }, options);
  return rect(centre.x - FIELD.width / 2, centre.y - FIELD.height / 2, FIELD.width, FIELD.height);
}
