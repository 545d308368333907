import type { GameRules } from '../../src/model/core/GameRules';
import { Run } from '../../src/model/core/Run';
import { secondsToTicks } from '../../src/model/core/time';
import type { BaseInput } from '../../src/model/core/World';

const TEN_MINUTES = secondsToTicks(600);

export function newRun(rules: GameRules, mode = rules.modes[0].id): Run {
  return Run.start(rules, { mode, seed: 1, level: null, ranked: true });
}

/** What the autopilot does in `newRun`, to the end or for ten minutes. Playing these again leaves its thinking out. */
export function autopilotInputs(rules: GameRules, mode?: string): BaseInput[] {
  const run = newRun(rules, mode);
  const pilot = rules.createAutopilot();
  const inputs: BaseInput[] = [];
  while (!run.isOver && run.ticks < TEN_MINUTES) {
    const input = pilot.decide(run.world);
    inputs.push(input);
    run.step(input);
  }
  return inputs;
}
