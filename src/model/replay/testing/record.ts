import type { GameRules } from '../../core/GameRules';
import { Run } from '../../core/Run';
import { COUNTER_SETUP, counterRules, type CounterWorld } from '../../core/testing/counterRules';
import { Recorder } from '../Recorder';

/** Inputs that differ from tick to tick, so that one out of place shows in the score. */
export function play(recorder: Recorder, ticks: number) {
  for (let left = ticks; left > 0; left--)
    recorder.step({ add: Math.floor(recorder.run.ticks / 3) % 5 } as any);
  return recorder;
}

export function recorded(ticks: number, rules: GameRules = counterRules) {
  return play(new Recorder(Run.start(rules, COUNTER_SETUP)), ticks);
}

/** The same game a release later: it pays double, and its world has a new field. */
export const doubledRules: GameRules<CounterWorld, any> = {
  ...counterRules,
  upgrades: [(snapshot: any) => ({ ...snapshot, doubled: true })],
  restoreWorld(snapshot, setup) {
    const world = counterRules.restoreWorld(snapshot, setup);
    const step = world.step.bind(world);
    return Object.defineProperty(world, 'step', {
      value: (input: any) => step({ ...input, add: input.add * 2 }),
    });
  },
};
