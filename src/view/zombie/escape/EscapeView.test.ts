import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { PERK_IDS } from '../../../model/zombie/escape/perks/perks';
import { atWave, put, quiet, SAFE, step, toShop } from '../../../model/zombie/escape/testing/play';
import { silentContext, withoutCanvas } from '../../testing/withoutCanvas';
import { figureSheet } from '../sheets';
import { escapeLook } from './look';

const OPTIONS = { blend: 0.5, reducedMotion: false, bestScore: 0, labelFor: (action) => action };
const BUSY = { ...SAFE, fire: true, roll: true, grenade: true, aim: { by: 'auto', x: 0, y: 0 } } as const;

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

test.each([4, 8, 12, 15])(
  'wave %i, with its boss and every perk, is drawn and sounded without being changed',
  (wave) => {
    const [watched, unwatched] = [0, 1].map(() => atWave({ wave, perks: PERK_IDS }));
    const view = escapeLook.createView();
    for (let tick = 0; tick < 300; tick++) {
      const events = step(watched, BUSY);
      step(unwatched, BUSY);
      view.advance(watched, events);
      const cues = events.flatMap((event) => escapeLook.soundtrack.cuesFor(event, watched));
      expect(cues.every(({ effect }) => effect)).toBe(true);
      if (tick % 30 === 0) view.draw(silentContext(), watched, OPTIONS);
    }
    expect(watched.snapshot()).toEqual(unwatched.snapshot());
  },
);

test('each place has music of its own', () => {
  const songs = [1, 5, 9, 13].map((wave) => escapeLook.soundtrack.ambienceOf(atWave({ wave })).music);
  expect(new Set(songs.map((song) => song.tracks.melody.bars)).size).toBe(4);
});

test('a boss is drawn, outlined, over the crowd that stands in front of it', () => {
  const world = quiet();
  put(world, 'wrecker', 100);
  put(world, 'normal', 100, -10).hasten();
  const draw = vi.spyOn(figureSheet, 'draw');
  escapeLook.createView().draw(silentContext(), world, OPTIONS);
  const outlined = draw.mock.calls.filter(([, , , , style]) => style?.halo).map(([, name]) => name);
  draw.mockRestore();
  expect(outlined.slice(0, 2)).toEqual(['clerk', 'wrecker']);
});

test('Esc leaves the shop for one, and is left to pause for two', () => {
  const dismissalFor = (crew) => {
    const world = Object.assign(toShop(atWave({ crew })), { phaseTicks: 60 });
    return escapeLook.createView().overlay(world, OPTIONS).dismissal;
  };
  expect([dismissalFor(['courier']), dismissalFor(['courier', 'ranger'])]).toEqual([
    { toggleShop: true },
    undefined,
  ]);
});

test('the shop lists what each gun has done, for a screen reader too', () => {
  const world = Object.assign(toShop(atWave({})), { phaseTicks: 60 });
  world.player.stats.tallies.pistol = 315;
  const { widgets } = escapeLook
    .createView()
    .overlay(world, OPTIONS)
    .compose(() => {});
  expect(widgets.map(({ element }) => element?.text)).toContain('Pistol: 315 damage');
});
