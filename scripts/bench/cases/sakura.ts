import { mapReader } from '../../../src/model/ninja/map/mapReader';
import { formatMap } from '../../../src/model/ninja/map/formatMap';
import { courseOf } from '../../../src/model/ninja/Course';
import { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import type { LevelData } from '../../../src/model/core/GameRules';
import { inElectron } from '../inElectron';
import type { Row } from '../Row';
import { crowdedMap, pacing } from './sakura.map';

/** Ten times the cells, and ten times the characters on them. */
const SMALL = { side: 162, characters: 200 };
const LARGE = { side: 512, characters: 2000 };
const ROUNDS = 7;
const PLAYED_TICKS = 600;

export async function measure(): Promise<Row[]> {
  const files = [SMALL, LARGE].map(({ side, characters }) =>
    Buffer.from(formatMap(crowdedMap(side, characters))),
  );
  const levels = await Promise.all(files.map(read));
  return [
    await growthOf('read', files, read),
    await growthOf('play', levels, play),
    ...(await inElectron(new URL('sakura.page.ts', import.meta.url))),
  ];
}

async function read(bytes: Uint8Array): Promise<LevelData> {
  const chosen = { name: 'map.txt', bytes: bytes.length, read: () => Promise.resolve(bytes) };
  return (await mapReader.read({ folderName: '', chosen, files: [chosen] })).level;
}

function play(level: LevelData): void {
  const world = new NinjaWorld(courseOf({ seed: 1, mode: 'campaign', level }), 1);
  for (let tick = 0; tick < PLAYED_TICKS; tick++) world.step(pacing(world));
}

/** Processor time: the best of several rounds, in turn, so that both sizes meet the same machine. */
async function growthOf<Subject>(
  verb: string,
  subjects: Subject[],
  work: (subject: Subject) => unknown,
): Promise<Row> {
  const best = subjects.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, subject] of subjects.entries()) {
      const began = process.cpuUsage();
      await work(subject);
      const { user, system } = process.cpuUsage(began);
      best[index] = Math.min(best[index] ?? Infinity, (user + system) / 1000);
    }
  }
  const [small = NaN, large = NaN] = best;
  return {
    what: `Sakura: cost to ${verb} ten times the map cells`,
    measured: large / small,
    unit: 'x',
    reference: `${small.toFixed(1)} ms, then ${large.toFixed(1)} ms`,
    target: { atMost: 12 },
  };
}
