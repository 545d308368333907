import type { Grid } from '../map/MapDraft';
import type { Brush } from './Brush';
import { floorOf, mirrored, patchOf, type Axis } from './patches';

/** Copies, pastes and mirrors a brush's selection, or with none the whole map. What it holds can go from map to map. */
export class Clipboard {
  patch: Grid | null = null;

  copy({ document, area }: Brush): void {
    this.patch = patchOf(document.draft, area);
  }

  cut(brush: Brush): void {
    this.copy(brush);
    brush.document.stamp(floorOf(brush.area), brush.area);
  }

  /** The brush then stamps the patch wherever it is pressed. */
  load(brush: Brush): void {
    if (this.patch !== null) brush.takeUp(this.patch);
  }

  /** A brush that is loaded has its patch turned over, and the map stays as it is. */
  mirror(brush: Brush, axis: Axis): void {
    const { document, area, patch } = brush;
    if (patch === null) return document.stamp(mirrored(patchOf(document.draft, area), axis), area);
    this.patch = mirrored(patch, axis);
    this.load(brush);
  }
}
