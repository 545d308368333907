import type { Season } from '../../model/ninja/map/settings';
import { CODE } from '../../model/ninja/tuning';
import { bake } from '../core/canvas';
import { rect } from '../widgets/rects';
import { CELL_PX } from './layout';
import { lightTile } from './night/senses';
import { WATCHES } from './night/watchedCells';
import { doorPicture } from './painters/doors';
import { figurePictures } from './painters/figures';
import { WISPS_FRAME } from './painters/players';
import { nightSheet, thingSheet, tileSheet } from './sheets';
import { LANTERN_CODE } from './terrain/decorations';
import { treePictures } from './terrain/foliage';
import { groundPictures } from './terrain/ground';
import { paintTerrain } from './terrain/paintTerrain';
import { SEASON_LOOKS } from './terrain/seasons';

const SAMPLE = { width: 2, height: 1, codes: Int8Array.of(LANTERN_CODE, CODE.house) };
const SAMPLE_AREA = rect(0, 0, 2 * CELL_PX, CELL_PX);

const TURNING = ['hat', 'koi', 'pointer'] as const;

/** For `bakeAhead`: what every level is made of, and what would otherwise first be needed in the middle of a chase. */
export function* picturesAhead(): Generator<ImageBitmap> {
  yield* tileSheet.everySprite();
  for (const season of Object.keys(SEASON_LOOKS) as Season[]) {
    yield* groundPictures(season);
    yield* treePictures(season);
  }
  // A lantern and a house, for the pools of light that they throw.
  yield bake(SAMPLE_AREA, (context) =>
    paintTerrain(context, SAMPLE, { season: 'spring', sight: 'lines' }, SAMPLE_AREA),
  );
  yield* thingSheet.everySprite();
  yield* figurePictures();
  yield doorPicture();
  yield* nightSheet.everySprite();
  for (const watch of WATCHES) for (let edges = 0; edges < 16; edges++) yield lightTile(watch, edges);
  for (const name of TURNING) yield* thingSheet.everyTurnOf(name);
  for (let degrees = 0; degrees < 360; degrees += 15)
    yield thingSheet.picture('smoke', { frame: WISPS_FRAME, degrees });
}
