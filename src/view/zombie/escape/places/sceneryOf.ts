import type { Rect } from '../../../../model/core/geometry';
import type { PlaceId } from '../../../../model/zombie/escape/kinds';
import { PLACE_SIZE, TILE_PX } from '../../../../model/zombie/escape/tuning';
import { rehearse } from '../../../core/bakeAhead';
import { rect } from '../../../widgets/rects';
import type { Ground } from '../../scenery/Ground';
import type { Scenery } from '../../scenery/Scenery';
import { HIGH_STREET } from './highStreet';
import type { PlaceLook } from './PlaceLook';
import { ROOFTOP } from './rooftop';
import { SUPERMARKET } from './supermarket';
import { UNDERGROUND } from './underground';

export const PLACE_LOOKS: Readonly<Record<PlaceId, PlaceLook>> = {
  street: HIGH_STREET,
  market: SUPERMARKET,
  underground: UNDERGROUND,
  rooftop: ROOFTOP,
};

/** The furniture is painted from the floor plan's own rows, so what is seen is what stops a bullet. */
export function sceneryOf(place: PlaceId, rows: readonly string[]): Scenery {
  const look = PLACE_LOOKS[place];
  return {
    name: `escape ${place}`,
    size: PLACE_SIZE,
    lamps: look.lamps,
    paint(context) {
      look.paintFloor(context);
      look.paintWalls(context);
      for (const { letter, area } of blocksOf(rows)) look.furniture[letter]?.(context, area);
    },
  };
}

/** The floor's and the walls' patterns come first, as the whole would be too much for one pause between frames. */
export function* groundPictures(place: PlaceId, ground: Ground): Generator<CanvasImageSource> {
  const look = PLACE_LOOKS[place];
  yield rehearse((context) => look.paintFloor(context));
  yield rehearse((context) => look.paintWalls(context));
  yield* ground.litPictures(look.darkness);
}

/** Each rectangle of one small letter, from the back to the front. */
function blocksOf(rows: readonly string[]): { letter: string; area: Rect }[] {
  return rows.flatMap((row, top) =>
    [...row.matchAll(/([a-z])\1*/g)].flatMap(({ index, 0: run, 1: letter = '' }) => {
      if (rows[top - 1]?.[index] === letter) return [];
      const height = rows.slice(top).findIndex((below) => below[index] !== letter);
      return { letter, area: rect(index * TILE_PX, top * TILE_PX, run.length * TILE_PX, height * TILE_PX) };
    }),
  );
}
