import type { Rect, Vector } from '../../model/core/geometry';
import type { NonEmpty } from '../../model/core/NonEmpty';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { FirstAid } from '../../model/zombie/FirstAid';
import type { Gunner } from '../../model/zombie/Gunner';
import { FIELD } from '../../model/zombie/tuning';
import type { DrawOptions } from '../GameLook';
import { rect } from '../widgets/rects';
import { placeOf } from './places';

/** What the painters that serve every mode need of a frame. Places are the world's, with y turned to point down. */
export interface ArenaDrawContext {
  readonly context: CanvasRenderingContext2D;
  readonly options: DrawOptions;
  readonly world: {
    readonly player: ReadOnly<Gunner>;
    readonly arena: ReadOnly<{ ticks: number; players: NonEmpty<Gunner>; firstAid: FirstAid }>;
  };
  /** The part of the arena that shows. */
  readonly visible: Rect;
  /** Those that show, from the back to the front. */
  readonly zombies: readonly Vector[];
  /** With two, each is marked by their seat. */
  readonly isForTwo: boolean;
  /** Where on the screen the players and bosses are, which no panel or banner may hide. */
  readonly stars: readonly Vector[];
}

export function visibleArea(
  { camera, previousCamera }: Record<'camera' | 'previousCamera', Vector>,
  options: DrawOptions,
): Rect {
  const centre = placeOf({ ...camera, previousX: previousCamera.x, previousY: previousCamera.y }, options);
  return rect(centre.x - FIELD.width / 2, centre.y - FIELD.height / 2, FIELD.width, FIELD.height);
}

export function onScreen(places: readonly Vector[], visible: Rect): Vector[] {
  return places.map(({ x, y }) => ({ x: x - visible.x, y: -y - visible.y }));
}
