import type { Size, Vector } from '../../../model/core/geometry';

export interface Lamp extends Vector {
  readonly colour: string;
  readonly radius: number;
  /** What burns there, if the light is a flame. */
  readonly flame?: 'barrel' | 'flare';
}

/** An arena's fixed look. Its places count from the arena's top left corner. */
export interface Scenery {
  /** Its picture is kept under this. */
  readonly name: string;
  readonly size: Size;
  readonly lamps: readonly Lamp[];
  paint(context: CanvasRenderingContext2D): void;
}
