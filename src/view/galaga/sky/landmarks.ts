// What makes each sector's sky its own: a layer the size of the field, with no seam between its bottom and its top.
import { FIELD } from '../../../model/galaga/tuning';
import type { SectorId } from '../../../model/galaga/voyage/sectors';
import { bakePixelsInSteps } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { clouds, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import type { Steps } from '../../core/steps';
import { combCellAt } from './comb';

const { ink, night, dusk, slate, steel, navy, cobalt, pine, lagoon, plum, violet, purple } = PALETTE;
const { maroon, crimson, umber, brown, clay } = PALETTE;
const { width, height } = FIELD;
const CLOUD_ROWS = 6;

export interface Landmark {
  /** A share of the nearest stars' speed. */
  readonly parallax: number;
  colourAt(x: number, y: number): string | undefined;
}

function cloudsAt(x: number, y: number, seed: number, detail = 1): number {
  const rows = CLOUD_ROWS * detail;
  return clouds((x * rows) / height + 9, (y * rows) / height, seed, rows);
}

/** The girders and docks of a shipyard, down the left. */
function shipyard(x: number, y: number): string | undefined {
  const bay = y % 96;
  if (x < 14)
    return x === 2 || x === 13 || (x + y) % 12 === 0 || (x - y + height) % 12 === 0
      ? dusk
      : x < 2
        ? night
        : undefined;
  if (bay >= 40 && bay < 44 && x < 60) return bay === 40 ? slate : x % 8 === 0 ? lagoon : dusk;
  const isPanel = x >= 22 && x < 58 && x % 12 !== 9 && Math.abs(bay - 41.5) < 18 && Math.abs(bay - 41.5) > 3;
  if (!isPanel) return undefined;
  return x % 4 === 1 || y % 5 === 0 ? night : ditheredStep([navy, cobalt], 0.5 - (x + bay - 50) / 90, x, y);
}

/** Far rubble, lit from the top left. */
function rubble(x: number, y: number): string | undefined {
  const mass = cloudsAt(x, y, 5, 2);
  if (mass < 0.6) return undefined;
  return ditheredStep(
    [ink, ink, night, umber, umber],
    0.55 + 9 * (mass - cloudsAt(x - 2, y + height - 2, 5, 2)),
    x,
    y,
  );
}

/** Two rails of beacons, and arrows painted in light between them. */
function roadway(x: number, y: number): string | undefined {
  const across = Math.abs(x + 0.5 - width / 2);
  const along = y % 72;
  if (across > 98 && across < 106 && along < 8)
    return along === 0 ? steel : along > 2 && along < 5 && across > 100 && across < 104 ? clay : slate;
  if (across > 101 && across < 103) return y % 6 < 4 ? dusk : undefined;
  if (across > 37 && across < 38) return y % 24 < 10 ? `${cobalt}50` : undefined;
  const arrow = (y % 144) - 40 - across * 0.7;
  return across < 22 && arrow > 0 && arrow < 22 && arrow % 12 < 6 ? `${cobalt}30` : undefined;
}

/** Curtains of gas. */
function curtains(x: number, y: number): string | undefined {
  const fold = Math.sin(x / 11 + 9 * cloudsAt(x / 2, y, 7));
  return ditheredStep(
    [undefined, `${violet}50`, `${violet}a0`, `${purple}80`],
    fold * cloudsAt(x, y, 8) * 1.5,
    x,
    y,
  );
}

/** Coral, growing in from both sides. */
function coral(x: number, y: number): string | undefined {
  const growth = (px: number, py: number): number => cloudsAt(px, py, 3, 2) - Math.min(px, width - px) / 90;
  const mass = growth(x, y);
  if (mass < 0.2) return undefined;
  const light = 0.4 + 7 * (mass - growth(x - 2, y + height - 2));
  const ramp = cloudsAt(x, y, 12) > 0.52 ? [ink, night, plum, maroon] : [ink, night, pine, pine, lagoon];
  return scatter(x, y, 4) > 0.985 ? lagoon : ditheredStep(ramp, light, x, y);
}

/** The edge of a sun, down the right, with tongues of fire. */
function sun(x: number, y: number): string | undefined {
  const depth = (x - width + 16) / 22 + 3 * (cloudsAt(x / 3, y, 9, 3) - 0.5);
  return ditheredStep(
    [undefined, `${maroon}70`, maroon, `${crimson}90`, `${clay}b0`],
    (depth + 1.6) / 2.4,
    x,
    y,
  );
}

/** A black hole, in a spiral of gas. */
function whirlpool(x: number, y: number): string | undefined {
  const [across, down] = [x - width / 2, (y - height / 2) * 1.25];
  const reach = Math.hypot(across, down);
  if (reach < 19) return ink;
  if (reach < 21) return steel;
  const arm =
    0.62 + 0.38 * Math.sin(3 * Math.atan2(down, across) + 7 * Math.log(reach) + 4 * cloudsAt(x, y, 6, 2));
  return ditheredStep([undefined, night, navy, violet, cobalt], arm * (0.9 - reach / 180), x, y);
}

/** Honeycomb, with a grub glowing in a cell here and there. */
function honeycomb(x: number, y: number): string | undefined {
  const { rim, column, row } = combCellAt(x, y, 28, 24);
  const luck = scatter(column, row % (height / 24), 2);
  if (rim > 0.86) return rim > 0.95 ? umber : night;
  if (luck > 0.8) return ditheredStep([ink, umber, brown], 1 - rim, x, y);
  return luck < 0.25 ? undefined : `${ink}b0`;
}

export const LANDMARKS: Record<SectorId, Landmark> = {
  harbour: { parallax: 0.16, colourAt: shipyard },
  belt: { parallax: 0.14, colourAt: rubble },
  lane: { parallax: 0.6, colourAt: roadway },
  veil: { parallax: 0.1, colourAt: curtains },
  reef: { parallax: 0.2, colourAt: coral },
  corona: { parallax: 0.12, colourAt: sun },
  maelstrom: { parallax: 0, colourAt: whirlpool },
  nest: { parallax: 0.22, colourAt: honeycomb },
};

const pictures = new PictureCache();

export function landmarkPicture(sector: SectorId): Steps<ImageBitmap> {
  return pictures.getInSteps(sector, () =>
    bakePixelsInSteps(FIELD, (x, y) => LANDMARKS[sector].colourAt(x, y)),
  );
}
