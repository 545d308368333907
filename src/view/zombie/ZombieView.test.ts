import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { zombieRules } from '../../model/zombie/rules';
import { holding, openShop, put, quiet, quietForTwo, step } from '../../model/zombie/testing/play';
import { ZombieWorld } from '../../model/zombie/ZombieWorld';
import { PALETTE } from '../core/palette';
import { ScreenShake } from '../core/ScreenShake';
import { ViewClock } from '../core/ViewClock';
import { contrastOf } from '../testing/contrastOf';
import { silentContext, withoutCanvas } from '../testing/withoutCanvas';
import { Gunfire, MOST_CASINGS } from './effects/Gunfire';
import { SCORES } from './hud/corners';
import { opacityOver } from './hud/givingWay';
import { shadeOf } from './hud/Radar';
import { arenaLook } from './look';
import { MODE_LOOKS } from './modeLooks';
import { figureSheet, itemSheet, propSheet } from './sheets';
import { RUN_SOUNDS } from './sound/runSounds';
import { TITLE_THEME } from './sound/songs';
import { titleLookAt } from './titleScene';
import { ZombieDrawContext } from './ZombieDrawContext';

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

test('a click draws any other gun that is owned, or opens the shop; for two, only on the mouse’s side', () => {
  const clicks = (world, options = {}) => {
    const view = arenaLook.createView();
    view.draw(silentContext(), world, OPTIONS);
    const scene = view.overlay(world, { ...OPTIONS, ...options })?.compose((intent) => intent);
    expect(scene?.focus).toBeUndefined();
    return scene?.widgets.map(({ element, area }) => {
      const button = {};
      element.update(button);
      return [button.onclick(), area.x < 240 ? 'left' : 'right'];
    });
  };
  const opens = { toggleShop: true };
  expect(clicks(quiet())).toEqual([
    [{ gun: 'machineGun' }, 'left'],
    [opens, 'left'],
  ]);
  expect(clicks(quietForTwo().world, { mouseSeat: 1 })).toEqual([
    [{ gun: 'next' }, 'right'],
    [opens, 'right'],
  ]);
  expect([clicks(quietForTwo().world), clicks(quiet(), { isWatched: true })]).toEqual([undefined, undefined]);
});

test('the radar tells thin from thick in a crowd of any size, and a player’s blip stands out of it', () => {
  for (const most of [4, 12, 40]) {
    const shades = [0, 0.25, 0.5, 0.75, 1].map((share) => shadeOf(share * most, most));
    expect(new Set(shades).size).toBe(5);
    expect(contrastOf(PALETTE.white, shades[4])).toBeGreaterThan(2.5);
  }
});

test('a panel or a banner fades rather than hide a boss', () => {
  const world = quiet();
  const opacity = () => {
    const { stars } = new ZombieDrawContext(
      silentContext(),
      world,
      { ...OPTIONS, blend: 1 },
      new ViewClock(),
    );
    return opacityOver(SCORES.area, stars);
  };
  world.spawner.place('normal', { x: 235, y: 165 }, world.arena);
  expect(opacity()).toBe(1);
  world.spawner.place('miniBoss', { x: 235, y: 165 }, world.arena);
  expect(opacity()).toBeLessThan(0.3);
});

test('casings never pave the ground: only the latest lie there, well scattered', () => {
  const gunfire = new Gunfire(new ScreenShake());
  for (let tick = 0; tick < 3000; tick++) {
    gunfire.add(0, 'minigun', { x: 0, y: 0 }, { x: 1, y: 0 });
    gunfire.advance();
  }
  const spanOf = (axis) => {
    const places = gunfire.casings.map((casing) => casing[axis]);
    return Math.max(...places) - Math.min(...places);
  };
  expect(gunfire.casings).toHaveLength(MOST_CASINGS);
  expect((2 * MOST_CASINGS) / (spanOf('x') * spanOf('y'))).toBeLessThan(0.3);
});

test('Horde, where every gun is owned, does not open by saying to buy one', () => {
  expect(MODE_LOOKS.survival.opening.join()).toMatch(/BUY/);
  expect(MODE_LOOKS.horde.opening.join()).not.toMatch(/BUY/);
});
