import { GAMES } from '../../../src/controller/games';
import type { GameRules } from '../../../src/model/core/GameRules';
import { formatTicks, secondsToTicks } from '../../../src/model/core/time';
import { replayFromBytes, replayToBytes } from '../../../src/model/records/replayFile';
import { Recorder } from '../../../src/model/replay/Recorder';
import { ReplayPlayer } from '../../../src/model/replay/ReplayPlayer';
import { zombieRules } from '../../../src/model/zombie/rules';
import { autopilotInputs, newRun } from '../autopilotRun';
import { percentile } from '../percentile';
import type { Row } from '../Row';
import { timeOf } from '../timeOf';

const AUTOSAVE_TICKS = secondsToTicks(10);
const MINUTE_TICKS = secondsToTicks(60);
const HORDE_MINUTES = 16;

/** Half of a frame, which leaves the other half to draw it in. */
const SAVE_BUDGET_MS = 8;

function rowsFor(rules: GameRules): Row[] {
  const { title } = rules;
  const inputs = autopilotInputs(rules);
  const plain = newRun(rules);
  const recorder = new Recorder(newRun(rules));
  const saves: number[] = [];
  const added = inputs.map((input) => {
    const extra = timeOf(() => recorder.step(input)) - timeOf(() => plain.step(input));
    if (plain.ticks % AUTOSAVE_TICKS === 0) saves.push(timeOf(() => structuredClone(recorder.save())));
    return extra;
  });

  const bytes = replayToBytes(recorder.toReplay(''));
  const replay = replayFromBytes(bytes, title);
  // The tick before a snapshot is the farthest from one. A new player each time has nothing in memory to help it.
  const seeks = replay.chapters.slice(1).map(({ tick }) => {
    const player = new ReplayPlayer(rules, replay);
    return timeOf(() => player.seek(tick - 1));
  });

  const mean = added.reduce((sum, extra) => sum + extra, 0) / added.length;
  return [
    {
      what: `${title}: replay file`,
      measured: bytes.length / 1000,
      unit: 'kB',
      reference: `${formatTicks(inputs.length)} of play`,
      target: { atMost: 500 },
    },
    { what: `${title}: slowest seek`, measured: Math.max(...seeks), unit: 'ms', target: { atMost: 100 } },
    {
      what: `${title}: recording and rewind add to a frame`,
      measured: mean,
      unit: 'ms',
      reference: `p99 ${percentile(added, 99).toFixed(1)} ms`,
      target: { atMost: 1 },
    },
    {
      what: `${title}: slowest autosave`,
      measured: Math.max(...saves),
      unit: 'ms',
      target: { atMost: SAVE_BUDGET_MS },
    },
  ];
}

/** An invincible player stands in the largest crowd, so that the recording has the most to hold. */
function hordeRows(): Row[] {
  const recorder = new Recorder(newRun(zombieRules, 'horde'));
  const megabytes: number[] = [];
  let slowestSave = 0;
  while (recorder.run.ticks < HORDE_MINUTES * MINUTE_TICKS) {
    recorder.step({ ...zombieRules.idleInput, invincible: true });
    if (recorder.run.ticks % MINUTE_TICKS !== 0) continue;
    slowestSave = Math.max(
      slowestSave,
      timeOf(() => structuredClone(recorder.save())),
    );
    megabytes.push(JSON.stringify(recorder.save()).length / 1e6);
  }
  const reference = `by minute: ${megabytes.map((size) => size.toFixed(1)).join(' ')}`;
  return [
    {
      what: 'Horde: the recording at its largest',
      measured: Math.max(...megabytes),
      unit: 'MB',
      reference,
      target: { atMost: 6 },
    },
    { what: 'Horde: slowest autosave', measured: slowestSave, unit: 'ms' },
  ];
}

export function measure(): Row[] {
  return [...GAMES.flatMap(({ rules }) => rowsFor(rules)), ...hordeRows()];
}
