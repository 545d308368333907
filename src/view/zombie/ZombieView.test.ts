import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { zombieRules } from '../../model/zombie/rules';
import { holding, openShop, put, quiet, quietForTwo, step } from '../../model/zombie/testing/play';
import { ZombieWorld } from '../../model/zombie/ZombieWorld';
import { PALETTE } from '../core/palette';
import { silentContext, withoutCanvas } from '../testing/withoutCanvas';
import { arenaLook } from './look';
import { figureSheet, itemSheet, propSheet } from './sheets';
import { RUN_SOUNDS } from './sound/runSounds';
import { TITLE_THEME } from './sound/songs';
import { titleLookAt } from './titleScene';

const OPTIONS = { blend: 0.5, reducedMotion: false, bestScore: 0, labelFor: (action) => action };

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

/** The name and style of each sprite that one frame takes from a sheet. */
function drawnFrom(sheet, world, view = arenaLook.createView()) {
  const spy = vi.spyOn(sheet, 'draw');
  view.draw(silentContext(), world, OPTIONS);
  const drawn = spy.mock.calls.map(([, name, , , style]) => ({ name, ...style }));
  spy.mockRestore();
  return drawn;
}

const names = (drawn) => drawn.map(({ name }) => name);

test('the title flickers between two looks, with under three flashes a second', () => {
  const looks = Array.from({ length: 1200 }, (_, tick) => titleLookAt(tick));
  const changes = looks.map((look, tick) => Number(tick > 0 && look !== looks[tick - 1]));
  const inASecond = changes.map((_, tick) => changes.slice(tick, tick + 60).filter(Boolean).length);
  expect(new Set(looks).size).toBe(2);
  expect(Math.max(...inASecond) / 2).toBeLessThan(3);
});

test.each(['survival', 'horde'])('%s has other music than the title, half as loud', (mode) => {
  const { music } = arenaLook.soundtrack.ambienceOf(new ZombieWorld(1, mode));
  expect(music.tracks.melody.bars).not.toBe(TITLE_THEME.tracks.melody.bars);
  expect(music.volume).toBe(TITLE_THEME.volume / 2);
});

test('game over has its own picture and sound', () => {
  const world = quiet();
  const view = arenaLook.createView();
  const [ending] = step(world, { endRun: true });
  for (let tick = 0; tick < 60; tick++) view.advance(world, []);
  expect(names(drawnFrom(propSheet, world, view))).toContain('gravestone');
  expect(arenaLook.soundtrack.cuesFor(ending)).toEqual([{ effect: RUN_SOUNDS.gameOver }]);
});

test.each(['pistol', 'machineGun', 'sniper', 'laser', 'minigun'])(
  'the player is drawn holding the %s',
  (gun) => {
    expect(names(drawnFrom(itemSheet, holding(gun))).slice(0, 2)).toEqual(['arm', gun]);
  },
);

test('hearts show the lives, and a dollar sign and digit sprites the cash, in front of the shop', () => {
  const world = openShop(quiet());
  world.player.lives = 2;
  Object.assign(world.player.stats, { earned: 505, spent: 100 });
  expect(drawnFrom(itemSheet, world).slice(-7)).toEqual([
    ...['heart', 'heart', 'heartLost', 'dollar'].map((name) => ({ name })),
    ...[4, 0, 5].map((frame) => ({ name: 'digits', frame })),
  ]);
});

test('the shop lies over a white veil that is 60% transparent', () => {
  const veils = [];
  const context = silentContext();
  context.fillRect = (_x, _y, width, height) => {
    if (width === 480 && height === 360) veils.push([context.fillStyle, context.globalAlpha]);
  };
  arenaLook.createView().draw(context, openShop(quiet()), OPTIONS);
  expect(veils).toEqual([['#ffffff', 0.4]]);
});

test('a resumed run has stains for its dead, and a rewind keeps them without strewing more', () => {
  const world = quiet();
  world.player.stats.kills = 7;
  const view = arenaLook.createView();
  const splatsBy = (shown) => names(drawnFrom(itemSheet, world, shown)).filter((name) => name === 'splat');
  expect(splatsBy(view).length).toBeGreaterThanOrEqual(7);
  expect(splatsBy(view.rewound())).toEqual([]);
});

test('each of two has a figure of their own, standing or fallen', () => {
  const { world, two } = quietForTwo();
  expect(names(drawnFrom(figureSheet, world))).toEqual(['heroStanding', 'partnerStanding']);
  two.lives = 0;
  expect(names(drawnFrom(figureSheet, world))).toEqual(['heroStanding', 'partnerFallen']);
});

test('the shop for two leaves the focus alone, and its buttons send the mouse’s intents', () => {
  const sent = [];
  const overlay = arenaLook.createView().overlay(openShop(quietForTwo().world), OPTIONS);
  const { focus, widgets } = overlay.compose((intent) => sent.push(intent));
  const button = {};
  widgets.find(({ element }) => element.key === 'Heart').element.update(button);
  button.onpointerenter();
  button.onclick();
  expect([focus, sent]).toEqual([undefined, [{ pointAt: 'heart' }, { buy: 'heart' }]]);
});

test('a hit enemy flashes bright', () => {
  const world = quiet();
  put(world, 'strong', 30);
  const tints = () =>
    drawnFrom(figureSheet, world).flatMap(({ name, tint }) => (name === 'strong' ? [tint] : []));
  expect(tints()).toEqual([]);
  step(world, { fire: true });
  expect(tints()).toEqual([PALETTE.white]);
});

test.each(['survival', 'horde'])('drawing and sounding %s leaves the world as it would have been', (mode) => {
  const [watched, unwatched] = [0, 1].map(() => new ZombieWorld(7, mode));
  for (const { arena, player } of [watched, unwatched]) {
    arena.ticks = 60 * 176;
    player.stats.earned = 2000;
  }
  const pilot = zombieRules.createAutopilot();
  const view = arenaLook.createView();
  for (let tick = 0; tick < (mode === 'horde' ? 500 : 1500); tick++) {
    const input = { ...pilot.decide(watched), grenade: tick % 400 === 0, invincible: true };
    const events = watched.step(input);
    unwatched.step(input);
    view.advance(watched, events);
    expect(events.flatMap((event) => arenaLook.soundtrack.cuesFor(event)).every(({ effect }) => effect)).toBe(
      true,
    );
    if (tick % 20 === 0) view.draw(silentContext(), watched, OPTIONS);
  }
  expect(watched.snapshot()).toEqual(unwatched.snapshot());
});
