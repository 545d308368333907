import { ZOMBIES } from '../../model/zombie/tuning';
import type { ZombieWorld } from '../../model/zombie/ZombieWorld';
import { DrawContext } from '../core/DrawContext';
import { onScreen, visibleArea, type ArenaDrawContext } from './ArenaDrawContext';
import { backToFront } from './backToFront';

/** A frame of Survival or Horde. */
export class ZombieDrawContext extends DrawContext<ZombieWorld> implements ArenaDrawContext {
  readonly visible = visibleArea(this.world.arena, this.options);
  readonly zombies = backToFront(this.world.arena.zombies, this.visible);
  readonly isForTwo = this.world.arena.players.length > 1;
  /** Behind the shop nobody needs to be seen. */
  readonly stars =
    this.world.shop.state !== 'closed'
      ? []
      : onScreen(
          [
            ...this.world.arena.players,
            ...this.zombies.filter(({ kind }) => ZOMBIES[kind].isBoss),
            ...this.world.spawner.arrivals
              .filter(({ kind }) => ZOMBIES[kind].isBoss)
              .map(({ position }) => position),
          ],
          this.visible,
        );
}
