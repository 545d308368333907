// Draws every Star Swarm flight path to one picture, for tuning them by eye:
//   npx tsx scripts/plot-paths.ts paths.png
// Entries are green, dives orange and challenge paths blue, in the order printed. Each fades in from its start.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { add, ZERO, type Vector } from '../src/model/core/geometry';
import { Formation } from '../src/model/galaga/fighters/Formation';
import { CHALLENGE_PATHS } from '../src/model/galaga/paths/challengePaths';
import { DIVE_PATHS } from '../src/model/galaga/paths/divePaths';
import { ENTRY_PATHS } from '../src/model/galaga/paths/entryPaths';
import type { Path } from '../src/model/galaga/paths/Path';
import { isOffScreen } from '../src/model/galaga/space';
import { FIELD, FORMATION, SHIP } from '../src/model/galaga/tuning';

type Colour = readonly [number, number, number];

interface Panel {
  readonly name: string;
  readonly path: Path;
  readonly origin: Vector;
  readonly colour: Colour;
}

const COLUMNS = 9;
const GUTTER_PX = 6;
const BACKDROP: Colour = [16, 18, 36];
const GUIDE: Colour = [70, 76, 110];

const formation = new Formation();
const panels = [
  ...panelsOf(ENTRY_PATHS, ZERO, [120, 255, 140]),
  ...panelsOf(DIVE_PATHS, formation.placeOf({ row: 3, column: 1 }), [255, 180, 80]),
  ...panelsOf(CHALLENGE_PATHS, ZERO, [120, 200, 255]),
];
const width = COLUMNS * (FIELD.width + GUTTER_PX);
const height = Math.ceil(panels.length / COLUMNS) * (FIELD.height + GUTTER_PX);
const data = new Uint8Array(width * height * 3);

function panelsOf(paths: Readonly<Record<string, Path>>, origin: Vector, colour: Colour): Panel[] {
  return Object.entries(paths).map(([name, path]) => ({ name, path, origin, colour }));
}

function drawPanel({ path, origin, colour }: Panel, index: number): void {
  const cell = { x: index % COLUMNS, y: Math.floor(index / COLUMNS) };
  const corner = { x: cell.x * (FIELD.width + GUTTER_PX), y: cell.y * (FIELD.height + GUTTER_PX) };
  const fill = (from: Vector, across: number, down: number, ink: readonly number[]): void => {
    for (let y = Math.max(0, Math.round(from.y)); y < Math.min(FIELD.height, from.y + down); y++) {
      for (let x = Math.max(0, Math.round(from.x)); x < Math.min(FIELD.width, from.x + across); x++) {
        data.set(ink, 3 * ((corner.y + y) * width + corner.x + x));
      }
    }
  };

  fill(ZERO, FIELD.width, FIELD.height, BACKDROP);
  fill({ x: 0, y: SHIP.y }, FIELD.width, 1, GUIDE);
  for (const row of [1, 2, 3, 4, 5] as const) {
    for (let column = 0; column < FORMATION.columns; column++)
      fill(formation.placeOf({ row, column }), 2, 2, GUIDE);
  }
  for (let px = 0; ; px++) {
    const point = add(origin, path.pointAt(px));
    if (px > path.lengthPx && isOffScreen(point)) return;
    const brightness = 0.45 + (0.55 * px) / path.lengthPx;
    const ink = px > path.lengthPx ? GUIDE : colour.map((channel) => channel * brightness);
    fill(point, 2, 2, ink);
  }
}

const [file] = process.argv.slice(2);
if (file === undefined) {
  console.error('Name the picture to write: npx tsx scripts/plot-paths.ts paths.png');
  process.exit(1);
}
panels.forEach(drawPanel);
writeFileSync(file, encode({ width, height, data, channels: 3 }));
for (let first = 0; first < panels.length; first += COLUMNS) {
  console.log(
    panels
      .slice(first, first + COLUMNS)
      .map(({ name }) => name)
      .join(', '),
  );
}
