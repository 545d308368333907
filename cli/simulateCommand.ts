import { parseArgs } from 'node:util';
import type { GameRules } from '../src/model/core/GameRules';
import { MAX_SEED } from '../src/model/core/Random';
import { Run } from '../src/model/core/Run';
import { DEFAULT_OPTIONS, DIFFICULTIES } from '../src/model/core/RunOptions';
import { PLAYER_NAMES, playerOf } from '../src/model/core/standIns/players';
import { replayToBytes } from '../src/model/records/replayFile';
import { restoreRun, saveRun } from '../src/model/records/saves';
import { Recorder } from '../src/model/replay/Recorder';
import { openLevelOrPack } from '../src/model/workshop/openLevelOrPack';
import { sourceAt, writeOut } from './levelFiles';
import { chooseById, chooseName, wholeNumber } from './options';

const OPTIONS = {
  mode: { type: 'string' },
  file: { type: 'string' },
  seed: { type: 'string', default: '1' },
  ticks: { type: 'string', default: '216000' },
  player: { type: 'string', default: 'auto' },
  difficulty: { type: 'string', default: 'normal' },
  character: { type: 'string' },
  record: { type: 'string' },
  'two-players': { type: 'boolean', default: false },
  'reload-every': { type: 'string' },
} as const;

export async function simulateCommand(args: string[], games: readonly GameRules[]): Promise<object> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [gameId, ...extra] = positionals;
  if (gameId === undefined || extra.length > 0) {
    throw new Error(`simulate needs one game: ${games.map(({ id }) => id).join(', ')}.`);
  }

  const rules = chooseById('game', gameId, games);
  if (values.file !== undefined && rules.levelReader === undefined)
    throw new Error(`${rules.title} plays no files.`);
  const opened =
    values.file === undefined ? null : await openLevelOrPack(await sourceAt(values.file), [rules]);
  const mode = chooseById('mode', values.mode ?? opened?.reader.mode ?? rules.modes[0].id, rules.modes).id;
  const seed = wholeNumber('--seed', values.seed, 0, MAX_SEED);
  const lastTick = wholeNumber('--ticks', values.ticks, 0);
  const seats = values['two-players'] ? 2 : 1;
  const player = chooseName('player', values.player, PLAYER_NAMES);
  const difficulty = chooseName('difficulty', values.difficulty, DIFFICULTIES);
  const reloadEvery =
    values['reload-every'] === undefined ? null : wholeNumber('--reload-every', values['reload-every'], 1);

  const run = Run.start(rules, {
    mode,
    seed,
    level: opened?.level ?? null,
    ranked: true,
    options: {
      ...DEFAULT_OPTIONS,
      seats,
      difficulty,
      characters: values.character?.split(',', seats),
    },
  });
  const pilot = playerOf(player, rules, run.setup);
  // Recording takes a snapshot every second, so it is done only when it is asked for.
  let session = values.record === undefined ? unrecorded(run) : new Recorder(run);
  while (!session.run.isOver && session.run.ticks < lastTick) {
    session.step(pilot.decide(session.run.world));
    if (reloadEvery === null || session.run.ticks % reloadEvery !== 0) continue;
    session =
      session instanceof Recorder
        ? Recorder.restore(rules, session.save())
        : unrecorded(restoreRun(rules, saveRun(session.run)));
  }

  if (values.record !== undefined && session instanceof Recorder)
    await writeOut(values.record, replayToBytes(session.toReplay('')));
  return { game: rules.id, mode, seed, ...session.run.result() };
}

function unrecorded(run: Run): Pick<Recorder, 'run' | 'step'> {
  return { run, step: (input) => run.step(input) };
}
