import { expect, it } from 'vitest';
import { autoplay } from './testing/play';

it('the autopilot wins the shipped story, with real fights, on at least 45 of 50 seeds', () => {
  const worlds = Array.from({ length: 50 }, (_, seed) => autoplay(null, seed + 1));
  const wins = worlds.filter(({ outcome }) => outcome === 'won');
  console.log(
    `${wins.length} wins, of which ${wins.filter(({ journey }) => journey.fallen.length === 0).length} kill nobody`,
  );
  expect(wins.length).toBeGreaterThanOrEqual(45);
  expect(worlds.every(({ timesGoneBack }) => timesGoneBack === 0)).toBe(true);
});
