import type { Rect, Vector } from '../../model/core/geometry';

/** How far beyond the screen a zombie can stand and still show, by its radius. */
const SHOWS_WITHIN_RADII = 2;

/** The zombies that show, by the row that their feet are on. */
export function backToFront<Body extends Vector & { readonly radiusPx: number }>(
  zombies: readonly Body[],
  visible: Rect,
): Body[] {
  const places = new Int32Array(zombies.length);
  let count = 0;
  let index = -1;
  for (const { x, y, radiusPx } of zombies) {
    index++;
    const marginPx = radiusPx * SHOWS_WITHIN_RADII;
    const across = x - visible.x;
    const down = -y - visible.y;
    if (across <= -marginPx || across >= visible.width + marginPx) continue;
    if (down <= -marginPx || down >= visible.height + marginPx) continue;
    // One number holds the row and the index, since a horde sorts far faster with no function to compare by.
    places[count++] = Math.round(down + radiusPx + visible.height) * zombies.length + index;
  }

  const shown: Body[] = [];
  for (const place of places.subarray(0, count).sort()) {
    const zombie = zombies[place % zombies.length];
    if (zombie !== undefined) shown.push(zombie);
  }
  return shown;
}
