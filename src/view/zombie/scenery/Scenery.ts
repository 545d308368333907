import type { Vector } from '../../../model/core/geometry';

export interface Lamp extends Vector {
  readonly colour: string;
  readonly radius: number;
  /** What burns there, if the light is a flame. */
  readonly flame?: 'barrel' | 'flare';
}

/** An arena's fixed look. Its places count from the arena's top left corner. */
export interface Scenery {
  readonly lamps: readonly Lamp[];
  paint(context: CanvasRenderingContext2D): void;
}
