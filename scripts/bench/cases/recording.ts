import { secondsToTicks } from '../../../src/model/core/time';
import { Recorder } from '../../../src/model/replay/Recorder';
import { zombieRules } from '../../../src/model/zombie/rules';
import { newRun } from '../autopilotRun';
import type { Row } from '../Row';

const MINUTE_TICKS = secondsToTicks(60);
const MINUTES = 16;

/** An invincible player stands in the largest crowd, so that the recording has the most to hold. */
export function measure(): Row[] {
  const recorder = new Recorder(newRun(zombieRules, 'horde'));
  const megabytes: number[] = [];
  while (recorder.run.ticks < MINUTES * MINUTE_TICKS) {
    recorder.step({ ...zombieRules.idleInput, invincible: true });
    if (recorder.run.ticks % MINUTE_TICKS === 0) megabytes.push(JSON.stringify(recorder.save()).length / 1e6);
  }
  return [
    {
      what: 'Horde: the recording at its largest',
      measured: Math.max(...megabytes),
      unit: 'MB',
      reference: `by minute: ${megabytes.map((size) => size.toFixed(1)).join(' ')}`,
      target: { atMost: 6 },
    },
  ];
}
