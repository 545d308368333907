import { describe, expect, test } from 'vitest';
import { Random } from '../Random';
import { Run } from '../Run';
import { COUNTER_SETUP, counterRules } from '../testing/counterRules';
import { autopilotOf } from './Mind';
import { playerOf } from './players';
import { AIM_ERROR_RADIANS, SKILLS } from './skills';
import { StandIn } from './StandIn';

/** The world is the tick's number. Gives the input of each tick. */
function inputsOf(think, skill, ticks = 6000) {
  const standIn = new StandIn<number, any>({ think }, skill, -1, new Random(1));
  return Array.from({ length: ticks }, (_, tick) => standIn.decide(tick));
}

const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe.each([
  ['skilled', 12, 1],
  ['novice', 20, 2],
] as const)('%s', (name, delay, error) => {
  const skill = SKILLS[name];

  test(`acts ${delay} ticks after seeing, give or take ${error}`, () => {
    const seen = inputsOf((tick) => [tick], skill);
    const lags = seen.flatMap((at, tick) => (at !== seen[tick - 1] && at >= 0 ? tick - at : []));
    expect([Math.min(...lags), Math.max(...lags)]).toEqual([delay - error, delay + error]);
    expect(lags.length / 100).toBeLessThanOrEqual(8);
  });

  test('plays a plan in order, and holds its last input', () => {
    const inputs = inputsOf((tick) => (tick === 0 ? [1, 2, 3] : [3]), skill, 40);
    expect(inputs.filter((input, tick) => input !== inputs[tick - 1])).toEqual([-1, 1, 2, 3]);
  });

  test('tells the mind what is already on its way', () => {
    const told: number[][] = [];
    const inputs = inputsOf((tick, { pending }) => ((told[tick] = pending), [tick]), skill, 200);
    expect(told[80]).toHaveLength(delay);
    expect(told[80].slice(0, delay - error)).toEqual(inputs.slice(80, 80 + delay - error));
  });

  test('aims to either side, within its error', () => {
    const aims = inputsOf((_, hands) => [hands.misaim(0)], skill).slice(30);
    const worst = Math.max(...aims.map(Math.abs)) / AIM_ERROR_RADIANS / error;
    expect(worst).toBeGreaterThan(0.8);
    expect(worst).toBeLessThanOrEqual(1);
    expect(meanOf(aims)).toBeCloseTo(0, 1);
  });
});

test('only the novice forgets the tool, for half the time, and buys at random', () => {
  const think = (_, hands) => [
    { tool: Number(hands.remembersTool()), buy: hands.choose('a', ['a', 'b', 'c']) },
  ];
  const [skilled, novice] = [SKILLS.skilled, SKILLS.novice].map((skill) =>
    inputsOf(think, skill, 60_000).slice(30),
  );
  expect(new Set(skilled.map(({ tool, buy }) => tool + buy))).toEqual(new Set(['1a']));
  expect(meanOf(novice.map(({ tool }) => tool))).toBeCloseTo(0.5, 1);
  expect(new Set(novice.map(({ buy }) => buy)).size).toBe(3);
});

test('the autopilot of a mind has no delay and no error', () => {
  const pilot = autopilotOf<number, number>({
    think: (tick, hands) => [hands.misjudge(tick, 9) + hands.delay, -1],
  });
  expect([pilot.decide(4), pilot.decide(5)]).toEqual([4, 5]);
});

test('in a mode with no mind the stand-ins follow the autopilot late, and the lazy player idles', () => {
  const scoreOf = (name) => {
    const run = Run.start(counterRules, COUNTER_SETUP);
    const pilot = playerOf(name, counterRules, run.setup);
    while (run.ticks < 100) run.step(pilot.decide(run.world));
    return run.world.score;
  };
  expect(scoreOf('auto')).toBe(100);
  expect(Math.abs(scoreOf('skilled') - 88)).toBeLessThanOrEqual(1);
  expect(Math.abs(scoreOf('novice') - 80)).toBeLessThanOrEqual(2);
  expect(scoreOf('lazy')).toBe(0);
});
