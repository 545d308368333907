import type { GameDefinition } from '../../../src/controller/GameDefinition';
import { loadGames } from '../../../src/controller/games';
import { secondsToTicks } from '../../../src/model/core/time';
import type { BaseInput } from '../../../src/model/core/World';
import { autopilotInputs, newRun } from '../autopilotRun';
import { FRAMES_SECONDS, measureFrames } from '../measureFrames';
import type { Row } from '../Row';

const STEP_AND_DRAW_MS = 4;

/** The second at which the stretch with the most in play begins, going by the size of its snapshots. */
function busiestSecond({ rules }: GameDefinition, inputs: readonly BaseInput[]): number {
  const run = newRun(rules);
  const sizes: number[] = [];
  for (const input of inputs) {
    if (run.ticks % secondsToTicks(1) === 0) sizes.push(JSON.stringify(run.world.snapshot()).length);
    run.step(input);
  }
  const loads = sizes
    .slice(0, -FRAMES_SECONDS - 2)
    .map((_, start) => sizes.slice(start, start + FRAMES_SECONDS).reduce((sum, size) => sum + size));
  return loads.indexOf(Math.max(...loads));
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const game of await loadGames()) {
    const { rules, look } = game;
    const inputs = autopilotInputs(rules);
    const { world } = newRun(rules);
    const second = busiestSecond(game, inputs);
    let tick = 0;
    const nextInput = (): BaseInput => inputs[tick++] ?? rules.idleInput;
    while (tick < secondsToTicks(second)) world.step(nextInput());

    const name = `${rules.title} from ${second} s`;
    rows.push(...(await measureFrames({ name, look, world, nextInput, budgetMs: STEP_AND_DRAW_MS })));
  }
  return rows;
}
