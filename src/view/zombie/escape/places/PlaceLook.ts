import type { Rect } from '../../../../model/core/geometry';
import type { Lamp } from '../../scenery/Scenery';

export type PaintBlock = (context: CanvasRenderingContext2D, area: Rect) => void;

/** How one of Escape's places looks. Its floor plan says where the furniture stands. */
export interface PlaceLook {
  /** From 0, dusk, to 1, night. */
  readonly darkness: number;
  readonly hasWind: boolean;
  readonly lamps: readonly Lamp[];
  /** By the floor plan's letters. */
  readonly furniture: Readonly<Record<string, PaintBlock>>;
  paintFloor(context: CanvasRenderingContext2D): void;
  paintWalls(context: CanvasRenderingContext2D): void;
}
