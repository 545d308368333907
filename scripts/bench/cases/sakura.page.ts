import { courseOf } from '../../../src/model/ninja/Course';
import { customLevel } from '../../../src/model/ninja/map/mapReader';
import { Pathfinder } from '../../../src/model/ninja/map/Pathfinder';
import { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import { ninjaLook } from '../../../src/view/ninja/look';
import { measureFrames } from '../measureFrames';
import type { Row } from '../Row';
import { byNight, crowdedMap, pacing } from './sakura.map';

const NAME = 'Sakura, 512x512 with 2,000 characters';
const DETOUR_CELLS = 500;
const COUNT_EVERY_TICKS = 30;

export async function measure(): Promise<Row[]> {
  return [...(await measureByDay()), ...(await measureByNight())];
}

async function measureByDay(): Promise<Row[]> {
  const level = customLevel(crowdedMap(512, 2000), 'crowded.txt');
  const world = new NinjaWorld(courseOf({ seed: 1, mode: 'campaign', level }), 1);
  const counts: { player: number; chasers: number[] }[] = [];
  const rows = await measureFrames({
    name: NAME,
    look: ninjaLook,
    world,
    nextInput() {
      const { player, monsters } = world.village;
      if (world.attempt.ticks % COUNT_EVERY_TICKS === 1) {
        counts.push({
          player: player.cell,
          chasers: monsters.filter((monster) => monster.sensesPlayer).map(({ cell }) => cell),
        });
      }
      return pacing(world);
    },
  });

  const paths = new Pathfinder(world.currentLevel.map);
  const detourShares = counts.map(
    ({ player, chasers }) =>
      chasers.filter((cell) => (paths.stepsBetween(cell, player) ?? 0) > DETOUR_CELLS).length /
      chasers.length,
  );
  return [
    ...rows,
    {
      what: `${NAME}: fewest chasing`,
      measured: Math.min(...counts.map(({ chasers }) => chasers.length)),
      target: { atLeast: 50 },
    },
    {
      what: `${NAME}: least share on detours over ${DETOUR_CELLS} cells`,
      measured: 100 * Math.min(...detourShares),
      unit: '%',
      target: { atLeast: 50 },
    },
  ];
}

async function measureByNight(): Promise<Row[]> {
  const name = `${NAME} and sight lines`;
  const level = customLevel(byNight(crowdedMap(512, 2000)), 'crowded.txt');
  const world = new NinjaWorld(courseOf({ seed: 1, mode: 'campaign', level }), 1);
  let mostRoused = 0;
  const rows = await measureFrames({
    name,
    look: ninjaLook,
    world,
    nextInput() {
      const roused = world.village.trackers.filter(({ duty }) => duty.name !== 'patrol');
      mostRoused = Math.max(mostRoused, roused.length);
      return pacing(world);
    },
  });
  return [...rows, { what: `${name}: most off their beats`, measured: mostRoused, target: { atLeast: 50 } }];
}
