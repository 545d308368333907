import fs from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { campaign, play, rules, startWorld, worldOf } from '../../model/ninja/testing/play';
import { onBake, silentContext, withoutCanvas } from '../testing/withoutCanvas';
import { CELL_PX, VIEWPORT } from './layout';
import { ninjaLook } from './look';
import { shareShut } from './painters/doors';
import { LEAST_WORK_AREA } from '../screens/workshop/editorFrame';
import { MapWindow } from '../screens/workshop/MapWindow';
import { peopleSheet, thingSheet } from './sheets';
import { STAR_CHIMES } from './sound/effects';
import { teacherSays, withKeys } from './teacherSays';
import { drawTerrain, terrainPictures } from './terrain/drawTerrain';

const OPTIONS = { blend: 1, reducedMotion: false, bestScore: 0, labelFor: (action) => `<${action}>` };

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

/** What a new view draws from one sheet, as [name, x, y, style]. */
function drawnFrom(sheet, world) {
  const spy = vi.spyOn(sheet, 'draw');
  ninjaLook.createView().draw(silentContext(), world, OPTIONS);
  const drawn = spy.mock.calls.map((call) => call.slice(1));
  spy.mockRestore();
  return drawn;
}

test('Fixed: every character has a walking animation for each direction', () => {
  for (const role of ['player', 'rival', 'monster', 'target'] as const) {
    for (const pose of ['Up', 'Down', 'Right'] as const)
      expect(peopleSheet.frameCount(`${role}${pose}`)).toBe(4);
  }
  const world = worldOf('.....P#T');
  const frames = new Set();
  for (let tick = 0; tick < 22; tick++) {
    play(world, 1, { move: 'left' });
    const [, , , style] = drawnFrom(peopleSheet, world).find(([name]) => name === 'playerRight');
    expect(style.flip).toBe(true);
    frames.add(style.frame % 4);
  }
  expect(frames.size).toBe(4);
});

test('Fixed: targets wear orange and yellow, monsters black', () => {
  const source = fs.readFileSync(
    new URL('../../../assets/sprites/ninja/people.sprites', import.meta.url),
    'utf8',
  );
  const shareOf = (sprite, colours) => {
    const pixels = source.split(`sprite ${sprite} outline`)[1].split('\n\n')[0].replace(/[\s.]/g, '');
    return pixels.match(colours).length / pixels.length;
  };
  expect(shareOf('targetDown', /[oyw]/g)).toBeGreaterThan(0.4);
  expect(shareOf('monsterDown', /[0-3]/g)).toBeGreaterThan(0.6);
});

test('a restored world shows who has sensed her, and arrows to targets off screen', () => {
  const world = worldOf(`MP..T${'.'.repeat(50)}T`);
  play(world, 2);
  const names = drawnFrom(thingSheet, NinjaWorld.restore(world.snapshot(), world.course)).map(
    ([name]) => name,
  );
  expect(names).toEqual(expect.arrayContaining(['monsterAlert', 'targetAlert', 'pointer']));
});

test.each([9, 17])('drawing level %i leaves the world as it would have been', (number) => {
  const start = () => startWorld({ seed: 2, mode: 'campaign', level: campaign.practiceOf(number) });
  const [watched, unwatched] = [start(), start()];
  const view = ninjaLook.createView();
  const pilot = rules.createAutopilot();
  for (let tick = 0; tick < 1200; tick++) {
    const input = { ...pilot.decide(unwatched), smoke: tick === 200 };
    unwatched.step(input);
    view.advance(watched, watched.step(input));
    if (tick % 40 === 0) view.draw(silentContext(), watched, OPTIONS);
  }
  expect(watched.snapshot()).toEqual(unwatched.snapshot());
});

test('once a built-in map is baked ahead, scrolling over it bakes no more ground', () => {
  const level = campaign.levelAt(11);
  const drawAt = (x, y) => drawTerrain(silentContext(), level, { ...VIEWPORT, x, y });
  onBake.mockClear();
  Array.from(terrainPictures(level));
  expect(onBake).toHaveBeenCalled();
  onBake.mockClear();
  drawAt(0, 0);
  drawAt(level.map.width * CELL_PX - VIEWPORT.width, level.map.height * CELL_PX - VIEWPORT.height);
  expect(onBake).not.toHaveBeenCalled();
});

test('the doors open as a run begins, are open in play, and shut on the tick that one level gives way to the next', () => {
  const world = startWorld({ seed: 1, mode: 'endless', level: null });
  const shut = () => shareShut(world);
  const pilot = rules.createAutopilot();
  expect(shut()).toBe(1);
  while (world.level === 1) {
    if (world.phase.name === 'hunting') expect(shut()).toBe(0);
    world.step({ ...pilot.decide(world), invincible: true });
  }
  expect(shut()).toBe(1);
  play(world, 30);
  expect(shut()).toBe(0);
});

test('a ghost is drawn where its run had got to, and only on the level that she is on', () => {
  const [raced, world] = [worldOf('T#.P'), worldOf('T#.P')];
  play(raced, 11, { move: 'left' });
  const ghost = rules.whereaboutsOf!(raced)!;
  expect(ghost).toEqual({ x: 2, y: 0, place: 1, pose: 3 });
  const picturesWith = (options) => {
    const spy = vi.spyOn(peopleSheet, 'picture');
    ninjaLook.createView().draw(silentContext(), world, { ...OPTIONS, ...options });
    const asked = spy.mock.calls.filter(([name, style]) => name === 'playerRight' && style?.flip === true);
    spy.mockRestore();
    return asked.length;
  };
  expect([picturesWith({ ghost: { ...ghost, place: 2 } }), picturesWith({ ghost })]).toEqual([0, 1]);
});

test('a win chimes once for each star', () => {
  const cues = ninjaLook.soundtrack.cuesFor({ type: 'levelCleared', stars: 2 });
  expect(STAR_CHIMES.map((chime) => cues.some(({ effect }) => effect === chime))).toEqual([
    true,
    true,
    false,
  ]);
});

test('the teacher gives the next hint after each catch, with the keys that are bound', () => {
  const world = worldOf('PT#T', 'hint: First', 'hint: Now {dash}');
  expect(teacherSays(world)).toBe('First');
  play(world, 11, { move: 'right' });
  expect(withKeys(teacherSays(world), OPTIONS.labelFor)).toBe('Now <dash>');
});

test("the editor's window fits the largest map, and brings any cell into view", () => {
  const window = new MapWindow(
    () => LEAST_WORK_AREA,
    () => ({ width: 512, height: 512 }),
  );
  expect(window.shown.height).toBeGreaterThanOrEqual(512);
  window.zoom(6, { x: 0, y: 0 });
  window.reveal({ x: 511, y: 511 });
  expect(window.cellAt({ x: 735, y: 389 })).toEqual({ x: 511, y: 511 });
});
