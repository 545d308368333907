import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { GalagaWorld } from '../../model/galaga/GalagaWorld';
import { FONT } from '../core/PixelFont';
import { silentContext, withoutCanvas } from '../testing/withoutCanvas';
import { galagaLook } from './look';
import { effectSheet, mothershipSheet } from './sheets';

const IDLE = { move: 0, fire: false, bomb: false };
const OPTIONS = { blend: 0.5, reducedMotion: false, bestScore: 900, labelFor: (action) => `<${action}>` };

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

/** The first argument after the context, for each call that one frame makes to `painter.draw`. */
function drawnBy(painter, view, world) {
  const spy = vi.spyOn(painter, 'draw');
  view.draw(silentContext(), world, OPTIONS);
  const drawn = spy.mock.calls.map((call) => call[1]);
  spy.mockRestore();
  return drawn;
}

test.each([1, 3, 5, 9, 10, 16])('drawing stage %i leaves the world as it would have been', (stage) => {
  const watched = new GalagaWorld(7, 'arcade', stage);
  const unwatched = new GalagaWorld(7, 'arcade', stage);
  const view = galagaLook.createView();
  for (let tick = 0; tick < 1500; tick++) {
    const input = { move: tick % 200 < 100 ? 1 : -1, fire: true, bomb: tick === 600, invincible: true };
    unwatched.step(input);
    view.advance(watched, watched.step(input));
    if (tick % 20 === 0) view.draw(silentContext(), watched, OPTIONS);
  }
  expect(watched.snapshot()).toEqual(unwatched.snapshot());
});

test('the first seconds name the keys, and the bomb only in a mode that has one', () => {
  const textIn = (mode) => drawnBy(FONT, galagaLook.createView(), new GalagaWorld(1, mode));
  expect(textIn('arcade')).toEqual(expect.arrayContaining(['<fire>', '<bomb>']));
  expect(textIn('classic')).not.toContain('<bomb>');
});

test('a new view draws a restored duel from the world alone', () => {
  const world = new GalagaWorld(1, 'arcade', 5);
  for (let tick = 0; tick < 300; tick++) world.step(IDLE);
  const restored = GalagaWorld.restore(world.snapshot());
  expect(drawnBy(mothershipSheet, galagaLook.createView(), restored)).toEqual(['hive', 'pod', 'pod']);
});

test('the last explosion plays out under GAME OVER after the world has stopped', () => {
  const world = new GalagaWorld(1, 'classic');
  const view = galagaLook.createView();
  const wait = (ticks) => Array.from({ length: ticks }, () => view.advance(world, []));
  world.field.scoreboard.lives = 1;
  world.ship.takeHit(world.field, world.ship);
  view.advance(world, world.step(IDLE));
  expect(world.ending).toBe('destroyed');

  wait(20);
  expect(drawnBy(effectSheet, view, world)).toContain('shipBlast');
  wait(100);
  expect(drawnBy(effectSheet, view, world)).toEqual([]);
  expect(drawnBy(FONT, view, world)).toContain('GAME OVER');
});
