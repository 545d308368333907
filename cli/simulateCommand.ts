import { parseArgs } from 'node:util';
import type { GameRules, Pilot } from '../src/model/core/GameRules';
import { openLevel } from '../src/model/core/levels/openLevel';
import { MAX_SEED } from '../src/model/core/Random';
import { RandomPilot } from '../src/model/core/RandomPilot';
import { Run } from '../src/model/core/Run';
import type { BaseInput, Outcome, World } from '../src/model/core/World';
import { restoreRun, saveRun } from '../src/model/records/saves';
import { sourceAt } from './levelFiles';
import { chooseById, chooseFrom, wholeNumber } from './options';

interface SimulationReport {
  readonly game: string;
  readonly mode: string;
  readonly seed: number;
  readonly ticks: number;
  readonly outcome: Outcome;
  readonly score: number;
  readonly level: number;
  readonly hash: string;
}

const PLAYERS: Readonly<Record<string, (rules: GameRules, seed: number) => Pilot<World, BaseInput>>> = {
  auto: (rules) => rules.createAutopilot(),
  idle: (rules) => ({ decide: () => rules.idleInput }),
  random: (rules, seed) => new RandomPilot(rules, seed),
};

const OPTIONS = {
  mode: { type: 'string' },
  file: { type: 'string' },
  seed: { type: 'string', default: '1' },
  ticks: { type: 'string', default: '216000' },
  player: { type: 'string', default: 'auto' },
  'reload-every': { type: 'string' },
} as const;

export async function simulateCommand(
  args: string[],
  games: readonly GameRules[],
): Promise<SimulationReport> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [gameId, ...extra] = positionals;
  if (gameId === undefined || extra.length > 0) {
    throw new Error(`simulate needs one game: ${games.map(({ id }) => id).join(', ')}.`);
  }

  const rules = chooseById('game', gameId, games);
  if (values.file !== undefined && rules.levelReader === undefined)
    throw new Error(`${rules.title} plays no files.`);
  const opened = values.file === undefined ? null : await openLevel(await sourceAt(values.file), [rules]);
  const mode = chooseById('mode', values.mode ?? opened?.reader.mode ?? rules.modes[0].id, rules.modes).id;
  const seed = wholeNumber('--seed', values.seed, 0, MAX_SEED);
  const lastTick = wholeNumber('--ticks', values.ticks, 0);
  const pilot = chooseFrom('player', values.player, PLAYERS)(rules, seed);
  const reloadEvery =
    values['reload-every'] === undefined ? null : wholeNumber('--reload-every', values['reload-every'], 1);

  let run = Run.start(rules, { mode, seed, level: opened?.level ?? null, ranked: false });
  while (!run.isOver && run.ticks < lastTick) {
    run.step(pilot.decide(run.world));
    if (reloadEvery !== null && run.ticks % reloadEvery === 0) run = restoreRun(rules, saveRun(run));
  }

  const { outcome, score, level } = run.world;
  return { game: rules.id, mode, seed, ticks: run.ticks, outcome, score, level, hash: run.hash() };
}
