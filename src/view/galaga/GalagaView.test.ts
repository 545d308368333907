import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { GalagaWorld } from '../../model/galaga/GalagaWorld';
import { collect, destroy, formed, hitShip, ofKind, SAFE, step } from '../../model/galaga/testing/play';
import { practice } from '../../model/galaga/testing/voyages';
import { SECTOR_IDS } from '../../model/galaga/voyage/sectors';
import { FONT, TINY_FONT } from '../core/PixelFont';
import { silentContext, withoutCanvas } from '../testing/withoutCanvas';
import { galagaLook } from './look';
import { effectSheet, fighterSheet, itemSheet, mothershipSheet } from './sheets';

const IDLE = { move: 0, fire: false, bomb: false };
const OPTIONS = { blend: 0.5, reducedMotion: false, bestScore: 900, labelFor: (action) => `<${action}>` };

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

/** The first argument after the context, for each call that one frame makes to `painter.draw`. */
function drawnBy(painter, view, world, options = {}) {
  const spy = vi.spyOn(painter, 'draw');
  view.draw(silentContext(), world, { ...OPTIONS, ...options });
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

test('the score and the ships left are always shown, in a duel and after the end too', () => {
  const duel = new GalagaWorld(1, 'arcade', 5);
  for (let tick = 0; tick < 300; tick++) step(duel, SAFE);
  const ended = formed();
  step(ended, { endRun: true });
  for (const world of [new GalagaWorld(1, 'classic'), duel, ended]) {
    Object.assign(world.ship.player, { score: 4250, lives: 2 });
    const drawnWith = (painter) => drawnBy(painter, galagaLook.createView(), world);
    expect(drawnWith(FONT)).toContain('4250');
    expect(drawnWith(itemSheet).filter((name) => name === 'life')).toHaveLength(2);
  }
});

test('the score on show follows the world’s', () => {
  const world = formed();
  const view = galagaLook.createView();
  expect(drawnBy(FONT, view, world)).toContain('0');
  destroy(world, ofKind(world, 'blue')[0]!);
  expect(drawnBy(FONT, view, world)).toContain('50');
});

test('ship and enemies are drawn from sprite images, and a boss looks different once hit', () => {
  const world = formed();
  const view = galagaLook.createView();
  expect(new Set(drawnBy(fighterSheet, view, world))).toEqual(new Set(['ship', 'blue', 'red', 'boss']));
  ofKind(world, 'boss')[0]!.takeHit(world.field, 1, world.ship);
  expect(drawnBy(fighterSheet, view, world)).toContain('bossHurt');
});

test.each([
  ['a fighter', 'fighterDestroyed', 'burstBlue', (world) => destroy(world, ofKind(world, 'blue')[0]!)],
  ['the ship', 'shipDestroyed', 'shipBlast', (world) => hitShip(world)],
] as const)('%s explodes in an animation, with sound', (_, type, fireball, strike) => {
  const world = formed();
  const view = galagaLook.createView();
  const events = strike(world);
  view.advance(world, events);
  expect(galagaLook.soundtrack.cuesFor(events.find((event) => event.type === type)!)).toHaveLength(1);
  expect(drawnBy(effectSheet, view, world)).toEqual([fireball]);
  expect(effectSheet.frameCount(fireball)).toBeGreaterThan(4);
});

test('the shield changes its look with each hit', () => {
  const world = formed(1, 'arcade');
  collect(world, 'shield');
  const looks = [3, 2, 1].flatMap((hitsLeft) => {
    world.ship.shield!.hitsLeft = hitsLeft;
    return drawnBy(effectSheet, galagaLook.createView(), world);
  });
  expect(looks).toEqual(['shieldFull', 'shieldWorn', 'shieldFailing']);
});

test('the starfield scrolls, and a new view finds the planets where they were', () => {
  const world = new GalagaWorld(1, 'classic');
  const watcher = galagaLook.createView();
  const placesIn = (view) => {
    const places = { stars: [], scenery: [] };
    const context = Object.assign(silentContext(), {
      fillRect: (...rect) => places.stars.push(rect),
      drawImage: (_, ...corner) => places.scenery.push(corner),
    });
    view.draw(context, world, OPTIONS);
    return { star: places.stars[0], scenery: places.scenery.slice(0, 4) };
  };
  const before = placesIn(watcher);
  for (let tick = 0; tick < 200; tick++) watcher.advance(world, world.step(IDLE));
  expect(placesIn(watcher).star).not.toEqual(before.star);
  expect(placesIn(watcher).scenery).not.toEqual(before.scenery);
  expect(placesIn(galagaLook.createView()).scenery).toEqual(placesIn(watcher).scenery);
});

test('a newcomer is introduced on its first stage, but not in classic', () => {
  const bannerIn = (mode) => {
    const world = new GalagaWorld(1, mode, 4);
    for (let tick = 0; tick < 30; tick++) world.step(IDLE);
    return drawnBy(FONT, galagaLook.createView(), world).join();
  };
  expect(bannerIn('arcade')).toContain('lancer');
  expect(bannerIn('classic')).not.toContain('lancer');
});

test('the first seconds name the keys, and the bomb only in a mode that has one', () => {
  const textIn = (mode) => drawnBy(FONT, galagaLook.createView(), new GalagaWorld(1, mode));
  expect(textIn('arcade')).toEqual(expect.arrayContaining(['<fire>', '<bomb>']));
  expect(textIn('classic')).not.toContain('<bomb>');
});

test('no key is named in a replay, nor over a duel', () => {
  const textIn = (world, options?) => drawnBy(FONT, galagaLook.createView(), world, options);
  expect(textIn(new GalagaWorld(1, 'arcade'), { isWatched: true })).not.toContain('<fire>');
  expect(textIn(practice('harbour', true))).not.toContain('<fire>');
});

test('a ghost is drawn a hull at a time, and only on its own stage', () => {
  const world = new GalagaWorld(1, 'classic');
  const picturesWith = (ghost) => {
    const drawImage = vi.fn<() => void>();
    galagaLook.createView().draw(Object.assign(silentContext(), { drawImage }), world, { ...OPTIONS, ghost });
    return drawImage.mock.calls.length;
  };
  const counts = [null, 1, 2].map((place) => picturesWith(place && { x: 50, y: 262, place, pose: 2 }));
  expect(counts.map((count) => count - counts[0]!)).toEqual([0, 2, 0]);
});

test.each(SECTOR_IDS)('drawing %s and its mothership leaves the world as it would have been', (sector) => {
  for (const atMothership of [false, true]) {
    const [watched, unwatched] = [practice(sector, atMothership), practice(sector, atMothership)];
    const view = galagaLook.createView();
    for (let tick = 0; tick < 600; tick++) {
      const input = { ...IDLE, ...SAFE, fire: true };
      unwatched.step(input);
      view.advance(watched, watched.step(input));
      if (tick % 60 === 0) view.draw(silentContext(), watched, OPTIONS);
    }
    expect(watched.snapshot()).toEqual(unwatched.snapshot());
  }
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
  world.ship.player.lives = 1;
  world.ship.takeHit(world.field, world.ship);
  view.advance(world, world.step(IDLE));
  expect(world.ending).toBe('destroyed');

  wait(20);
  expect(drawnBy(effectSheet, view, world)).toContain('shipBlast');
  wait(100);
  expect(drawnBy(effectSheet, view, world)).toEqual([]);
  expect(drawnBy(FONT, view, world)).toContain('GAME OVER');
});

test('two players each have a ship of their own shape and their own score, beside the team’s', () => {
  const world = new GalagaWorld(1, 'arcade', 1, 2);
  world.ships[0].player.score = 1200;
  world.ships[1]!.player.score = 350;
  const drawnWith = (painter) => drawnBy(painter, galagaLook.createView(), world);
  expect(drawnWith(fighterSheet)).toEqual(['ship', 'fork']);
  expect(drawnWith(FONT)).toEqual(expect.arrayContaining(['1550', '1200', '350']));

  while (world.campaign.phase.name !== 'battle') step(world);
  world.ships[1]!.player.lives = 1;
  hitShip(world, world.ships[1]);
  expect(drawnWith(TINY_FONT)).toContain('BACK IN');
  expect(drawnWith(FONT)).toContain('15');
});

test('Caravan opens by saying what it is, and names its chain', () => {
  const world = new GalagaWorld(1, 'caravan');
  for (let tick = 0; tick < 30; tick++) world.step(IDLE);
  expect(drawnBy(FONT, galagaLook.createView(), world)).toContain('FIVE MINUTES TO SCORE');
  expect(drawnBy(TINY_FONT, galagaLook.createView(), world)).toContain('CHAIN');
});
