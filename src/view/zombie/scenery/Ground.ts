import { subtract, type Rect, type Vector } from '../../../model/core/geometry';
import { bake, contextOf } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import { inset, rect } from '../../widgets/rects';
import { canvasOver, LitSquare } from './LitSquare';
import type { Lamp, Scenery } from './Scenery';

/** It divides every arena. A mark then copies one small square, and never the whole of a large arena. */
const SQUARE_PX = 120;

const unmarked = new PictureCache();

/** The arena's floor, with all that this run has left on it. */
export class Ground {
  readonly lamps: readonly Lamp[];
  private readonly area: Rect;
  private readonly markedSquares = new Map<string, HTMLCanvasElement>();
  /** Those on screen, with the evening's light on them. The one that was lit longest ago comes first. */
  private readonly litSquares = new Map<string, LitSquare>();

  constructor(private readonly scenery: Scenery) {
    const { width, height } = scenery.size;
    this.area = rect(-width / 2, -height / 2, width, height);
    this.lamps = scenery.lamps.map((lamp) => ({
      ...lamp,
      x: lamp.x - width / 2,
      y: lamp.y - height / 2,
    }));
  }

  /** `paint` may reach `reachPx` from the place. */
  mark({ x, y }: Vector, reachPx: number, paint: (context: CanvasRenderingContext2D) => void): void {
    const patch = inset(rect(Math.round(x), Math.round(y), 0, 0), -Math.ceil(reachPx));
    for (const corner of this.squaresUnder(patch)) {
      paint(contextOf(this.markedSquares.get(keyOf(corner)) ?? this.startMarking(corner)));
      this.litSquares.get(keyOf(corner))?.outdate(patch);
    }
  }

  draw(context: CanvasRenderingContext2D, visible: Rect, darkness: number): void {
    const { litSquares } = this;
    const shown = new Map(this.squaresUnder(visible).map((corner) => [keyOf(corner), corner]));
    for (const key of litSquares.keys()) if (!shown.has(key)) litSquares.delete(key);

    // One a frame, so that neither a massacre nor a new shade of evening holds a frame up.
    const outdated = [...litSquares].find(([, lit]) => !lit.isUpToDate(darkness));
    if (outdated !== undefined) {
      const [key, lit] = outdated;
      lit.update(darkness);
      litSquares.delete(key);
      litSquares.set(key, lit);
    }

    for (const corner of shown.values())
      context.drawImage(this.litAt(corner, darkness).picture, corner.x, corner.y);
  }

  /** For `bakeAhead`, before it is first drawn. */
  *litPictures(darkness: number): Generator<CanvasImageSource> {
    yield this.unmarkedPicture;
    for (const corner of this.squaresUnder(this.area)) yield this.litAt(corner, darkness).picture;
  }

  private get unmarkedPicture(): ImageBitmap {
    return unmarked.get(this.scenery.name, () => bake(this.area, (whole) => this.scenery.paint(whole)));
  }

  private startMarking(corner: Vector): HTMLCanvasElement {
    const square = canvasOver(rect(corner.x, corner.y, SQUARE_PX, SQUARE_PX));
    this.drawUnmarked(contextOf(square), corner);
    this.markedSquares.set(keyOf(corner), square);
    return square;
  }

  private litAt(corner: Vector, darkness: number): LitSquare {
    const lit = this.litSquares.get(keyOf(corner)) ?? this.light(corner, darkness);
    this.litSquares.set(keyOf(corner), lit);
    return lit;
  }

  private light(corner: Vector, darkness: number): LitSquare {
    const area = rect(corner.x, corner.y, SQUARE_PX, SQUARE_PX);
    const lit = new LitSquare(area, this.area, this.lamps, (context) => {
      const marked = this.markedSquares.get(keyOf(corner));
      if (marked === undefined) this.drawUnmarked(context, corner);
      else context.drawImage(marked, corner.x, corner.y);
    });
    lit.update(darkness);
    return lit;
  }

  private drawUnmarked(context: CanvasRenderingContext2D, corner: Vector): void {
    const picture = this.unmarkedPicture;
    const { x, y } = subtract(corner, this.area);
    context.drawImage(picture, x, y, SQUARE_PX, SQUARE_PX, corner.x, corner.y, SQUARE_PX, SQUARE_PX);
  }

  private squaresUnder({ x, y, width, height }: Rect): Vector[] {
    const { area } = this;
    const starts = (from: number, size: number, least: number): number[] =>
      Array.from({ length: (-2 * least) / SQUARE_PX }, (_, index) => least + index * SQUARE_PX).filter(
        (start) => start < from + size && start + SQUARE_PX > from,
      );
    return starts(y, height, area.y).flatMap((top) =>
      starts(x, width, area.x).map((left) => ({ x: left, y: top })),
    );
  }
}

function keyOf({ x, y }: Vector): string {
  return `${x} ${y}`;
}
