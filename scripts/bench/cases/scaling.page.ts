import { loadGames } from '../../../src/controller/games';
import { add, rotate } from '../../../src/model/core/geometry';
import { openLevel } from '../../../src/model/core/levels/openLevel';
import { Run } from '../../../src/model/core/Run';
import { IDLE } from '../../../src/model/zombie/ZombieInput';
import { ZombieWorld } from '../../../src/model/zombie/ZombieWorld';
import type { Row } from '../Row';
import { percentile, timeOf } from '../timing';

const TICKS = 240;
const TRIALS = 7;

/** Square pixels of ground for each zombie, so that both crowds are as dense. */
const ROOM_PX2 = 600;

function crowdMs(count: number): number {
  const world = new ZombieWorld(1, 'horde');
  const { arena, spawner, player } = world;
  while (arena.zombies.length < count) {
    const awayPx = Math.sqrt((arena.zombies.length * ROOM_PX2) / Math.PI) + 30;
    spawner.place('frail', add(player, rotate({ x: awayPx, y: 0 }, arena.random.between(0, 360))), arena);
  }
  return timeOf(() => {
    for (let tick = 0; tick < TICKS; tick++) world.step({ ...IDLE, invincible: true });
  });
}

/** To read a file, start a world on it, and play a few seconds. */
async function levelMs(name: string, text: string): Promise<number> {
  const bytes = new TextEncoder().encode(text);
  const file = { name, bytes: bytes.length, read: async (): Promise<Uint8Array> => bytes };
  const games = await loadGames();
  const start = performance.now();
  const { rules, reader, level } = await openLevel(
    { folderName: 'bench', chosen: file, files: [file] },
    games.map((game) => game.rules),
  );
  const run = Run.start(rules, { mode: reader.mode, seed: 1, level, ranked: false });
  while (run.ticks < TICKS && !run.isOver) run.step({ ...rules.idleInput, invincible: true });
  return performance.now() - start;
}

/** Pillars, with the player in one corner, a monster near her, and a target in the far corner. */
function mapOf(cells: number): string {
  const side = Math.round(Math.sqrt(cells));
  const people: Readonly<Record<number, number>> = { 0: 16, 12: 17, [side * side - 1]: 18 };
  const codeAt = (x: number, y: number): number =>
    people[y * side + x] ?? (x % 4 === 1 && y % 4 === 1 ? 13 : -1);
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => codeAt(x, y)).join(' '),
  ).join('\n');
}

function routeOf(rows: number): string {
  const things = Array.from({ length: rows - 2 }, (_, row) =>
    row % 2 === 0 ? `PASSENGER,280,${-50 * row},2,280,700,0` : `COIN,420,${-50 * row}`,
  );
  return ['TAXI,500,600', 'DRIVER,500,600', ...things].join('\n');
}

async function compare(
  what: string,
  small: number,
  cost: (size: number) => number | Promise<number>,
): Promise<Row> {
  const few: number[] = [];
  const many: number[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    few.push(await cost(small));
    many.push(await cost(10 * small));
  }
  const [fewMs, manyMs] = [percentile(few, 50), percentile(many, 50)];
  const reference = `${small}: ${fewMs.toFixed(1)} ms; ${10 * small}: ${manyMs.toFixed(1)} ms`;
  return {
    what: `Ten times the ${what}`,
    measured: manyMs / fewMs,
    unit: 'x',
    reference,
    target: { atMost: 12 },
  };
}

export async function measure(): Promise<Row[]> {
  return [
    await compare('zombies', 300, crowdMs),
    await compare('map cells', 26_000, (cells) => levelMs('map.txt', mapOf(cells))),
    await compare('route rows', 10_000, (rows) => levelMs('gameObjects.csv', routeOf(rows))),
  ];
}
