import fs from 'node:fs';
import { expect, it } from 'vitest';
import { Run } from '../core/Run';
import { replayToBytes } from '../records/replayFile';
import { Recorder } from '../replay/Recorder';
import { Autopilot } from './Autopilot';
import { Brawler } from './testing/Brawler';
import { autoplay } from './testing/play';
import { ENDING_RUNS, rules } from './testing/shipped';

const seeds = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

it('the autopilot wins the shipped story, with real fights, on at least 45 of 50 seeds', () => {
  const worlds = seeds(50).map((seed) => autoplay(null, seed));
  const wins = worlds.filter(({ outcome }) => outcome === 'won');
  const gentle = wins.filter(({ journey }) => journey.fallen.length === 0);
  console.log(`It won ${wins.length}, and killed nobody in ${gentle.length} of them.`);
  expect(wins.length).toBeGreaterThanOrEqual(45);
  expect(worlds.every(({ timesGoneBack }) => timesGoneBack === 0)).toBe(true);
});

it('one who fights everything gets through far more often by reading tells than by only attacking', () => {
  const winsOf = (style: 'watchful' | 'heedless') =>
    seeds(10).filter((seed) => {
      const [world, pilot] = [rules.createWorld({ seed, mode: 'story', level: null }), new Brawler(style)];
      while (world.outcome === 'playing' && world.ticks < 100_000) world.step(pilot.decide(world));
      return world.outcome === 'won';
    }).length;
  const [watchful, heedless] = [winsOf('watchful'), winsOf('heedless')];
  console.log(`Of 10 runs, ${watchful} watchful and ${heedless} heedless ones never broke.`);
  expect(watchful).toBeGreaterThanOrEqual(7);
  expect(heedless).toBeLessThanOrEqual(watchful / 2);
});

it.runIf(import.meta.env.MODE === 'record').each([
  ['morning', new Autopilot()],
  ['the-din', new Brawler('watchful')],
  ['until-morning', new Autopilot(48)],
])('records the run to %s', (name, pilot) => {
  const recorder = new Recorder(Run.start(rules, { mode: 'story', seed: 1, level: null, ranked: true }));
  while (!recorder.run.isOver) recorder.step(pilot.decide(recorder.run.world as any));
  fs.writeFileSync(new URL(`${name}.pentacade`, ENDING_RUNS), replayToBytes(recorder.toReplay('')));
});
