import type { GameDefinition } from '../../../src/controller/GameDefinition';
import { loadGames } from '../../../src/controller/games';
import type { Run } from '../../../src/model/core/Run';
import { secondsToTicks } from '../../../src/model/core/time';
import type { BaseInput } from '../../../src/model/core/World';
import { autopilotInputs, newRun } from '../autopilotRun';
import { FRAMES_SECONDS, measureFrames, ORDINARY_SCENE_MS } from '../measureFrames';
import type { Row } from '../Row';

/** Beside each game's default mode. The other big adventures are staged in `big-modes`. */
const OTHER_MODES = ['escape'];

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const game of await loadGames()) {
    const modes = game.rules.modes.filter(({ id }, index) => index === 0 || OTHER_MODES.includes(id));
    for (const { id } of modes) rows.push(...(await measureBusiest(game, id)));
  }
  return rows;
}

function measureBusiest({ rules, look }: GameDefinition, mode: string): Promise<Row[]> {
  const inputs = autopilotInputs(rules, mode);
  const second = busiestSecond(newRun(rules, mode), inputs);
  const { world } = newRun(rules, mode);
  let tick = 0;
  const nextInput = (): BaseInput => inputs[tick++] ?? rules.idleInput;
  while (tick < secondsToTicks(second)) world.step(nextInput());

  const name = `${rules.title}, ${mode} from ${second} s`;
  return measureFrames({ name, look, world, nextInput, budgetMs: ORDINARY_SCENE_MS });
}

/** The second at which the stretch with the most in play begins, going by the size of its snapshots. */
function busiestSecond(run: Run, inputs: readonly BaseInput[]): number {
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
