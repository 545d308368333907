import { loadGames } from '../../../src/controller/games';
import { formatTicks, TICKS_PER_SECOND } from '../../../src/model/core/time';
import { autopilotInputs, newRun } from '../autopilotRun';
import type { Row } from '../Row';
import { timeOf } from '../timing';

export async function measure(): Promise<Row[]> {
  return (await loadGames()).map(({ rules }) => {
    const inputs = autopilotInputs(rules);
    const run = newRun(rules);
    const milliseconds = timeOf(() => inputs.forEach((input) => run.step(input)));
    return {
      what: `${rules.title}: the model alone`,
      measured: (1000 * inputs.length) / TICKS_PER_SECOND / milliseconds,
      unit: 'x real time',
      reference: `${formatTicks(inputs.length)} of play in ${milliseconds.toFixed(0)} ms`,
      target: { atLeast: 300 },
    };
  });
}
