import { parseArgs } from 'node:util';
import type { GameRules, Pilot } from '../src/model/core/GameRules';
import { MAX_SEED } from '../src/model/core/Random';
import { RandomPilot } from '../src/model/core/RandomPilot';
import { Run } from '../src/model/core/Run';
import type { BaseInput, Outcome, World } from '../src/model/core/World';
import { restoreRun, saveRun } from '../src/model/records/saves';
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
  seed: { type: 'string', default: '1' },
  ticks: { type: 'string', default: '216000' },
  player: { type: 'string', default: 'auto' },
  'reload-every': { type: 'string' },
} as const;

export function simulateCommand(args: string[], games: readonly GameRules[]): SimulationReport {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [gameId, ...extra] = positionals;
  if (gameId === undefined || extra.length > 0) {
    throw new Error(`simulate needs one game: ${games.map(({ id }) => id).join(', ')}.`);
  }

  const rules = chooseById('game', gameId, games);
  const mode = chooseById('mode', values.mode ?? rules.modes[0].id, rules.modes).id;
  const seed = wholeNumber('--seed', values.seed, 0, MAX_SEED);
  const lastTick = wholeNumber('--ticks', values.ticks, 0);
  const pilot = chooseFrom('player', values.player, PLAYERS)(rules, seed);
  const reloadEvery =
    values['reload-every'] === undefined ? null : wholeNumber('--reload-every', values['reload-every'], 1);

  let run = Run.start(rules, { mode, seed, level: null, ranked: false });
  while (!run.isOver && run.ticks < lastTick) {
    run.step(pilot.decide(run.world));
    if (reloadEvery !== null && run.ticks % reloadEvery === 0) run = restoreRun(rules, saveRun(run));
  }

  const { outcome, score, level } = run.world;
  return { game: rules.id, mode, seed, ticks: run.ticks, outcome, score, level, hash: run.hash() };
}
