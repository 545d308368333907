import { expect, test } from 'vitest';
import { Run } from '../../model/core/Run';
import { GameLoop } from './GameLoop';
import { LISTINGS } from '../games';
import { ManualClock } from '../testing/ManualClock';

function startLoop(onTick = () => {}, speed = 1) {
  const clock = new ManualClock();
  const loop = new GameLoop(clock);
  const seen = { ticks: 0, positions: [] as number[] };
  loop.start({
    speed,
    tick: () => {
      seen.ticks++;
      onTick();
    },
    draw: (blend) => seen.positions.push(seen.ticks - 1 + blend),
  });
  clock.frameAfter(0);
  return { clock, loop, seen };
}

test('the game is the same, and as fast, at 30, 60, 144 and 240 Hz', async () => {
  const { rules } = await LISTINGS[0].load();
  const endings = [30, 60, 144, 240].map((hertz) => {
    const run = Run.start(rules, { mode: rules.modes[0].id, seed: 5, level: null, ranked: false });
    const pilot = rules.createAutopilot();
    const { clock } = startLoop(() => void run.step(pilot.decide(run.world)));
    for (let frame = 0; frame < 20 * hertz; frame++) clock.frameAfter(1000 / hertz);
    return { ticks: run.ticks, hash: run.hash() };
  });
  expect(endings[0]!.ticks).toBe(1 + 20 * 60);
  for (const ending of endings) expect(ending).toEqual(endings[0]);
});

test('at 60 Hz every frame has exactly one tick', () => {
  const { clock, seen } = startLoop();
  for (let frame = 2; frame < 600; frame++) {
    clock.frameAfter(1000 / 60);
    expect(seen.ticks).toBe(frame);
  }
});

test('at 144 Hz motion is blended, so every frame moves on', () => {
  const { clock, seen } = startLoop();
  for (let frame = 0; frame < 144; frame++) clock.frameAfter(1000 / 144);
  const strides = seen.positions.slice(1).map((position, index) => position - seen.positions[index]!);
  for (const stride of strides) expect(Math.abs(stride - 60 / 144)).toBeLessThan(0.11);
});

test('time does not jump after sleep or a hidden window', () => {
  const { clock, seen } = startLoop();
  clock.frameAfter(3_600_000);
  clock.frameAfter(1000 / 60);
  expect(seen.ticks).toBe(3);
});

test('a loop that is stopped during a tick goes no further, and asks for no frame', () => {
  let stop = () => {};
  const { clock, loop, seen } = startLoop(() => stop());
  stop = () => loop.stop();
  clock.frameAfter(80);
  expect([seen.ticks, seen.positions.length, clock.isWaitedOn]).toEqual([2, 1, false]);
});

test.each([0.5, 8])('at speed %d, that many ticks come for each usual one', (speed) => {
  const { clock, seen } = startLoop(undefined, speed);
  for (let frame = 1; frame < 120; frame++) clock.frameAfter(1000 / 60);
  expect(seen.ticks).toBe(120 * speed);
});
