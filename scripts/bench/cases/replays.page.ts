import { loadGames } from '../../../src/controller/games';
import type { GameRules } from '../../../src/model/core/GameRules';
import { formatTicks, secondsToTicks } from '../../../src/model/core/time';
import { replayFromBytes, replayToBytes } from '../../../src/model/records/replayFile';
import { rivalOf } from '../../../src/model/records/Rival';
import { setupOf } from '../../../src/model/records/saves';
import { Ghost } from '../../../src/model/replay/Ghost';
import { Recorder } from '../../../src/model/replay/Recorder';
import { ReplayPlayer } from '../../../src/model/replay/ReplayPlayer';
import { autopilotInputs, newRun } from '../autopilotRun';
import type { Row } from '../Row';
import { percentile, timeOf } from '../timing';

const AUTOSAVE_TICKS = secondsToTicks(10);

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

  const ghost = Ghost.ofRival(rules, setupOf(rules, replay), rivalOf(replay));
  const ghostMs = timeOf(() => inputs.forEach((_, tick) => ghost.whereaboutsAt(tick, 0.5)));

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
      what: `${title}: a ghost adds to a frame`,
      measured: ghostMs / inputs.length,
      unit: 'ms',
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

export async function measure(): Promise<Row[]> {
  return (await loadGames()).flatMap(({ rules }) => rowsFor(rules));
}
