import { clouds, scatter } from '../../core/noise';
import type { Range } from './climates';
import { mix, stepped, type Raster, type Rgb } from './Raster';

const WINDOW_LIGHTS = [0xffd98a, 0xf4a868, 0xffeab8] as const;

/** What a range shows at a point `up` pixels above its foot. */
type Mark = 'shade' | 'light' | 'window' | null;

/** Gives one column of a range. */
type Profile = (x: number, height: number, seed: number) => (up: number) => Mark;

/** Paints one layer of the distance, with mist gathering at its foot. */
export function paintRange(land: Raster, range: Range, haze: Rgb, seed: number): void {
  const { kind, footY, height, shade, light } = range;
  for (let x = 0; x < land.width; x++) {
    const markAt = PROFILES[kind](x, height, seed);
    for (let y = Math.max(0, footY - Math.round(height * 1.3)); y < footY + 6; y++) {
      const mark = markAt(footY - y);
      if (mark === null) continue;
      const mist = stepped(1 - (footY - y) / (height * 0.5), 4, x, y) * 0.42;
      const lamp = WINDOW_LIGHTS[(x + y) % WINDOW_LIGHTS.length] ?? light;
      land.put(x, y, mix({ shade, light, window: mix(lamp, shade, height / 110) }[mark], haze, mist));
    }
  }
}

/** A silhouette whose top edge catches the light. */
function under(top: number, rim = 1.2): (up: number) => Mark {
  return (up) => (up > top ? null : up > top - rim ? 'light' : 'shade');
}

/** Cuts a row into cells of about `width`, and says which one holds `x` and how far across it, from -1 to 1. */
function cellAt(x: number, width: number, seed: number): { across: number; chance: (n: number) => number } {
  const place = (x + scatter(seed) * 90) / width;
  return { across: (place % 1) * 2 - 1, chance: (n) => scatter(Math.floor(place), n, seed) };
}

const PROFILES: Readonly<Record<Range['kind'], Profile>> = {
  hills(x, height, seed) {
    const top = (clouds(x / 52, 0, seed) - 0.42) * 3 * height;
    return top < 1 ? () => null : under(top);
  },

  mesas(x, height, seed) {
    const topAt = (at: number): number => {
      const level = clouds(at / 44, 0, seed);
      return height * (Math.min(0.55, Math.max(0, level - 0.5) * 14) + level * 0.55);
    };
    const top = topAt(x);
    return (up) => (up > top ? null : up > topAt(x - 4) - 1 || (up + (x >> 4)) % 7 === 0 ? 'light' : 'shade');
  },

  peaks(x, height, seed) {
    const spacing = height * 0.95;
    const near = Math.floor(x / spacing);
    const summits = [near - 1, near + 1, near, near + 2, near - 2].map((n) => {
      const at = (n + scatter(n, 1, seed)) * spacing;
      const tall = height * (0.55 + 0.5 * scatter(n, 2, seed));
      return { at, tall, top: tall - Math.abs(x - at) * 0.85 + 7 * (clouds(x / 9, n + 4, seed) - 0.5) };
    });
    summits.sort((a, b) => a.tall - b.tall);
    return (up) => {
      const peak = summits.find(({ top }) => up <= top);
      if (peak === undefined) return up < 2 ? 'shade' : null;
      const crag = clouds((x + up * 0.8) / 6, up / 9 + 3, seed) - 0.5;
      return x - peak.at < crag * (peak.tall - up) * 2.6 && crag > -0.16 ? 'light' : 'shade';
    };
  },

  works(x, height, seed) {
    const shed = cellAt(x, 30, seed);
    const stack = cellAt(x, 17, seed + 1);
    const roof = shed.chance(0) < 0.55 ? height * (0.2 + 0.2 * shed.chance(1)) + (x % 6) * 0.7 : 3;
    const tall = stack.chance(0) < 0.42 ? height * (0.55 + 0.5 * stack.chance(1)) : 0;
    return (up) => {
      const halfWidth = up > tall - 2 ? 0.26 : 0.3 - (0.14 * up) / tall;
      if (up <= tall && Math.abs(stack.across) < halfWidth) return stack.across < -0.08 ? 'light' : 'shade';
      return under(roof)(up);
    };
  },

  skyline(x, height, seed) {
    const { across, chance } = cellAt(x, 9 + height / 12, seed);
    const wall = height * (0.3 + 0.55 * chance(0));
    const off = Math.abs(across);
    const dome = Math.sqrt(Math.max(0, 0.7 - off * off)) * 8 + (off < 0.1 ? 5 : 0);
    const roofs = [dome, (1 - off) * 6, Math.max(0, 0.6 - off) * 26, across > 0.3 && across < 0.65 ? 3 : 0];
    const top = wall + (roofs[Math.floor(chance(1) * roofs.length)] ?? 0);
    return (up) => {
      if (up > top) return null;
      const isPane = up < wall - 2 && off < 0.75 && x % 3 === 0 && up % 5 > 2;
      if (isPane && scatter(x, Math.floor(up / 5), seed) < 0.42) return 'window';
      return up > top - 1.5 || across < -0.8 ? 'light' : 'shade';
    };
  },

  firs(x, height, seed) {
    const { across, chance } = cellAt(x, 7, seed);
    const top =
      clouds(x / 40, 0, seed) < 0.45 ? 2 : height * (0.5 + 0.6 * chance(0)) * (1 - Math.abs(across) * 0.8);
    return (up) => (up > top ? null : across < 0 && up % 3 === 0 ? 'light' : 'shade');
  },

  forest(x, height, seed) {
    const spacing = (height * height) / 190;
    const { across, chance } = cellAt(x, spacing, seed);
    const eaves = height * (0.6 + 0.42 * clouds(x / 26, 1, seed));
    const crown = height * (0.9 + 0.5 * clouds(x / 22, 5, seed));
    const bushes = 16 * clouds(x / 12, 3, seed) - 2;
    return (up) => {
      const leaves = (clouds(x / 5, up / 3.5 + 3, seed) - 0.5) * 18;
      if (up > crown + leaves) return null;
      if (up > eaves + leaves) return leaves > 1.6 ? 'light' : 'shade';
      const off = ((across - chance(0) + 0.5) * spacing) / 2 + Math.sin(up / 17 + chance(1) * 6) * 1.5;
      const girth = (height / 40) * (0.7 + chance(2)) + Math.max(0, 10 - up) * 0.25;
      const fork = Math.abs(Math.abs(off) - (up - height * (0.4 + 0.2 * chance(3))) * 0.55);
      if (Math.abs(off) < girth) return off < 1 - girth ? 'light' : 'shade';
      return (fork < height / 90 && Math.abs(off) < spacing / 4) || up < bushes + leaves / 4 ? 'shade' : null;
    };
  },
};
