import { FIELD } from '../../../model/cyberion/tuning';
import { drawGlow } from '../../core/glow';
import { clouds, scatter } from '../../core/noise';
import { PictureCache } from '../../core/PictureCache';
import { COLOURS } from '../colours';
import { Raster, stepped, toneOf } from '../scenery/Raster';
import { pictureOf } from '../scenery/pictureOf';
import { paintHalo } from '../scenery/sky';
import { sheet } from '../sheet';

const PLANET = { x: 128, y: 74, radius: 50 };
const SPACE = [0x010c18, 0x0a1028, 0x171d37, 0x262650, 0x3c3268];
/** `light` is what the middle of the disc gets, from 0 to 1. */
const HOURS = {
  evening: {
    light: 0.2,
    air: 0x7d528c,
    seas: [0x080c20, 0x12183a, 0x232852, 0x564380, 0xab6490, 0xf4a388],
    lands: [0x0c1424, 0x162838, 0x28484e, 0x7c6470, 0xe09c78, 0xfdd8a8],
  },
  morning: {
    light: 0.74,
    air: 0x5480c0,
    seas: [0x12183a, 0x232852, 0x2c4484, 0x3c64ac, 0x5c9cd0, 0xb4e4ec],
    lands: [0x162838, 0x28484e, 0x376c5a, 0x649a60, 0xc0c878, 0xfff0bc],
  },
} as const;
type Hour = keyof typeof HOURS;
/** On the lit edge, which is where a dive comes down. */
export const LANDFALL = { x: PLANET.x - 30, y: PLANET.y - 6 };
const SHIP_TICKS_A_PIXEL = 5;
const TWINKLES = 26;

const cache = new PictureCache();

/** The planet from far off. In the evening only one thin edge is lit, and the lamps of its night side. */
export function drawPlanet(context: CanvasRenderingContext2D, hour: Hour, ticks: number): void {
  context.drawImage(
    cache.get(hour, () => pictureOf(paintPlanet(hour))),
    0,
    0,
  );
  for (let star = 0; star < TWINKLES; star++) {
    const [x, y] = [Math.floor(scatter(star, 1) * FIELD.width), Math.floor(scatter(star, 2) * FIELD.height)];
    if (Math.hypot(x - PLANET.x, y - PLANET.y) < PLANET.radius + 6) continue;
    drawGlow(context, COLOURS.mist, x + 0.5, y + 0.5, 3, 0.5 + 0.5 * Math.sin(ticks / 30 + star * 2));
    context.fillStyle = COLOURS.paper;
    context.fillRect(x, y, 1, 1);
  }
  const flown = (ticks / SHIP_TICKS_A_PIXEL) % (FIELD.width + 60);
  sheet.draw(context, 'ship', flown - 10, 116, { frame: ticks / 6 });
}

function paintPlanet(hour: Hour): Raster {
  const { light: daylight, air, seas, lands } = HOURS[hour];
  const space = new Raster(FIELD.width, FIELD.height);
  space.rows(0, FIELD.height, (x, y) => {
    const band = 1 - Math.abs(y - 150 + x * 0.55) / 70;
    space.put(x, y, toneOf(SPACE, 0.12 + Math.max(0, band) * clouds(x / 30, y / 22, 4) * 1.3, x, y));
    if (scatter(x, y, 3) < 0.006 + band * 0.012) space.put(x, y, 0xc8d4e8, 0.15 + 0.6 * scatter(y, x));
  });
  const sun = { x: PLANET.x - 45, y: PLANET.y - 24 };
  paintHalo(space, PLANET, PLANET.radius + 26, air, 1);
  paintHalo(space, sun, 48, 0xf4a388, 0.9);

  space.rows(PLANET.y - PLANET.radius, PLANET.y + PLANET.radius + 1, (x, y) => {
    const [u, v] = [(x - PLANET.x) / PLANET.radius, (y - PLANET.y) / PLANET.radius];
    if (u * u + v * v > 0.99) return;
    const bulge = Math.sqrt(1 - u * u - v * v);
    const height = clouds((u * 3.4) / (1 + bulge) + 9, (v * 4.4) / (1 + bulge) + 9, 11);
    const light =
      daylight + Math.max(0.08 - daylight, (-u * 0.88 - v * 0.47) * (1.05 - daylight) - bulge * 0.22);
    space.put(x, y, toneOf(height > 0.5 ? lands : seas, light, x, y));
    if (height > 0.52 && light < 0.3 && scatter(x, y, 8) < (height - 0.5) * 0.7)
      space.put(x, y, 0xffd98a, scatter(y, x));
    space.put(x, y, 0xfff4e8, stepped((clouds(u * 2 + v + 9, v * 7 + 9, 3) - 0.56) * 9, 3, x, y) * light);
    space.put(x, y, 0x8ca4dc, stepped(0.35 - bulge, 6, x, y));
  });
  paintHalo(space, sun, 13, 0xfffae0, 1);
  return space;
}
