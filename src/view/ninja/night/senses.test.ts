import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { RandomPilot } from '../../../model/core/RandomPilot';
import { isGrass, isPath } from '../../../model/ninja/stealth/ground';
import { setupOn } from '../../../model/ninja/stealth/testing/solutions';
import { GROUND } from '../../../model/ninja/stealth/tuning';
import { nightOf, play, rules, shadow } from '../../../model/ninja/testing/play';
import { ViewClock } from '../../core/ViewClock';
import { silentContext, withoutCanvas } from '../../testing/withoutCanvas';
import { CELL_PX } from '../layout';
import { NinjaDrawContext } from '../NinjaDrawContext';
import { groundAt } from './nightGround';
import { drawSenses, lightTile } from './senses';
import { WATCHES } from './watchedCells';

const OPTIONS = { blend: 1, reducedMotion: false, bestScore: 0, labelFor: String };

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

/** The cells that a frame lays a tile of light on, and those that its camera shows. */
function lightsOf(world) {
  const tiles = new Set(
    WATCHES.flatMap((watch) => [...Array(16).keys()].map((edges) => lightTile(watch, edges))),
  );
  const { map } = world.currentLevel;
  const lit: number[] = [];
  const context = Object.create(silentContext(), {
    drawImage: {
      value: (picture, x, y) => tiles.has(picture) && lit.push(map.cellAt(x / CELL_PX, y / CELL_PX)),
    },
  });
  const drawContext = new NinjaDrawContext(context, world, OPTIONS, new ViewClock());
  drawSenses(drawContext);
  const shown = [...map.codes.keys()].filter((cell) => drawContext.camera.shows(cell));
  return { lit: lit.sort((a, b) => a - b), shown };
}

test.each([2, 11, 13, 16, 18, 20])(
  'on level %i, the cells drawn lit are those where she would be sensed',
  (number) => {
    const world = rules.createWorld(setupOn(number));
    const pilot = new RandomPilot(rules, number);
    const { sight } = world.currentLevel;
    for (let frame = 0; frame < 6; frame++) {
      for (let tick = 0; tick < 97; tick++) world.step({ ...pilot.decide(), invincible: true } as any);
      const { trackers, waryTargets, screens } = world.village;
      const { lit, shown } = lightsOf(world);
      const sensed = shown.filter(
        (cell) =>
          [...trackers, ...waryTargets].some((eye) => sight.sees(eye, cell, screens)) ||
          trackers.some((ear) => sight.hears(ear.cell, ear.earCells, cell)),
      );
      expect(lit).toEqual(sensed);
      expect(lit).not.toEqual([]);
    }
  },
);

test('a tracker notices her in each cell that is drawn lit, and in no other', () => {
  const picture = '...#...... ..."...... M...W..#.. .......... ..#....".Z';
  const rows = picture.split(' ');
  const floor = rows
    .join('')
    .split('')
    .flatMap((mark, cell) => ('."'.includes(mark) ? cell : []));
  const world = nightOf(picture.replace('.', 'P'));
  const noticedIn = floor.filter((cell) => {
    const trial = nightOf(picture.replace('.', 'P'));
    Object.assign(trial.village.player.stride, { origin: cell, destination: cell });
    play(trial, 1);
    return trial.village.trackers[0]!.sensesPlayer;
  });
  expect(lightsOf(world).lit.filter((cell) => floor.includes(cell))).toEqual(noticedIn);
  expect(noticedIn.length).toBeGreaterThan(10);
});

test('grass and stones are drawn wherever the rules have them', () => {
  for (const number of shadow.ids.keys()) {
    const { map } = shadow.levelAt(number + 1);
    const cells = [...map.codes.keys()];
    const drawnAs = (code) => cells.filter((cell) => groundAt(map, map.positionOf(cell)) === code);
    expect(drawnAs(GROUND.grass)).toEqual(cells.filter((cell) => isGrass(map, cell)));
    expect(drawnAs(GROUND.stones)).toEqual(cells.filter((cell) => isPath(map, cell)));
  }
});
