import type { EscapeWorld } from '../../../model/zombie/escape/EscapeWorld';
import { DrawContext } from '../../core/DrawContext';
import { onScreen, visibleArea, type ArenaDrawContext } from '../ArenaDrawContext';
import { backToFront } from '../backToFront';

/** A frame of Escape. */
export class EscapeDrawContext extends DrawContext<EscapeWorld> implements ArenaDrawContext {
  readonly visible = visibleArea(this.world.arena, this.options);
  readonly zombies = backToFront(this.world.arena.undead, this.visible);
  readonly isForTwo = this.world.players.length > 1;
  readonly stars = onScreen(
    [...this.world.players, ...this.zombies.filter(({ spec }) => spec.isBoss)],
    this.visible,
  );
}
