import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { LaunchRequest } from '../../src/model/records/bridge';
import { finishName } from '../../src/model/records/names';
import { MAX_SEED } from '../../src/model/records/seed';
import { isChromiumSwitch } from './isChromiumSwitch';

export interface CatalogueEntry {
  readonly id: string;
  readonly title: string;
  /** The default first. */
  readonly modes: readonly string[];
  readonly twoPlayerModes?: readonly string[];
}

export interface PlayCommand {
  readonly kind: 'play';
  readonly launch: LaunchRequest;
  readonly dataDir: string | undefined;
  readonly profile: string | undefined;
  readonly file: string | undefined;
}

export type Command = PlayCommand | { readonly kind: 'help' } | { readonly kind: 'version' };

export interface CommandLine {
  /** Without the program's own name. */
  readonly args: readonly string[];
  /** True when Electron was handed the app's folder, which is then the first argument that is no flag. */
  readonly namesApp: boolean;
  readonly workingFolder: string;
}

const SEED_RANGE = `a whole number from 0 to ${MAX_SEED}`;

const OPTIONS = {
  'data-dir': { type: 'string' },
  game: { type: 'string' },
  mode: { type: 'string' },
  seed: { type: 'string' },
  'two-players': { type: 'boolean' },
  profile: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

/** Throws an error that names what is wrong and what would be right. */
export function parseCommandLine(line: CommandLine, games: readonly CatalogueEntry[]): Command {
  const args = line.args.filter((arg) => !isChromiumSwitch(arg));
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  if (values.help !== undefined) return { kind: 'help' };
  if (values.version !== undefined) return { kind: 'version' };

  for (const token of tokens) {
    if (token.kind !== 'option' || Object.hasOwn(OPTIONS, token.name)) continue;
    const known = Object.keys(OPTIONS).map((name) => `--${name}`);
    throw new Error(
      `There is no option ${args[token.index]?.split('=')[0]}. The options are ${known.join(', ')}.`,
    );
  }

  const valueOf = (name: keyof typeof OPTIONS, wanted: string): string | undefined => {
    const value = values[name];
    if (typeof value === 'boolean' || value === '' || value?.startsWith('--')) {
      throw new Error(`--${name} needs ${wanted}.`);
    }
    return value;
  };
  const dataDir = valueOf('data-dir', 'a folder');
  const game = valueOf('game', `one of ${listIds(games)}`);
  const mode = valueOf('mode', 'a mode; --help lists them');
  const seed = valueOf('seed', SEED_RANGE);
  const profile = valueOf('profile', 'a name');
  if (profile !== undefined && finishName(profile) === '') throw new Error('--profile needs a name.');

  const [file, ...others] = positionals.slice(line.namesApp ? 1 : 0);
  if (others.length > 0) {
    throw new Error(
      `Only one file can be opened, not "${file}" and "${others[0]}". Quote a name that has spaces.`,
    );
  }
  const launch = checkGame(game, mode, games);
  if (typeof values['two-players'] === 'string') throw new Error('--two-players takes no value.');
  const twoPlayers = values['two-players'] === true;
  if (twoPlayers && (file === undefined || game !== undefined)) checkTwoPlayers(launch, games);

  // Linux file managers may hand over a file as a URL.
  const resolve = (name: string | undefined): string | undefined =>
    name && path.resolve(line.workingFolder, name.startsWith('file://') ? fileURLToPath(name) : name);

  return {
    kind: 'play',
    launch: {
      ...launch,
      ...(seed !== undefined && { seed: checkSeed(seed) }),
      ...(twoPlayers && { twoPlayers }),
    },
    dataDir: resolve(dataDir),
    profile,
    file: resolve(file) || undefined,
  };
}

function listIds(games: readonly CatalogueEntry[]): string {
  return games.map(({ id }) => id).join(', ');
}

function checkGame(
  id: string | undefined,
  mode: string | undefined,
  games: readonly CatalogueEntry[],
): LaunchRequest {
  if (id === undefined) {
    if (mode !== undefined) throw new Error(`--mode needs --game too. The games are ${listIds(games)}.`);
    return {};
  }
  const game = games.find((entry) => entry.id === id);
  if (game === undefined) throw new Error(`There is no game "${id}". The games are ${listIds(games)}.`);
  if (mode === undefined) return { game: id };
  if (!game.modes.includes(mode)) {
    throw new Error(`${game.title} has no mode "${mode}". Its modes are ${game.modes.join(', ')}.`);
  }
  return { game: id, mode };
}

function checkTwoPlayers(launch: LaunchRequest, games: readonly CatalogueEntry[]): void {
  const game = games.find(({ id }) => id === launch.game);
  if (game === undefined) throw new Error('--two-players needs --game or a file too.');
  const mode = launch.mode ?? game.modes[0] ?? '';
  if (game.twoPlayerModes?.includes(mode) !== true)
    throw new Error(`--two-players cannot be used: ${game.title}'s ${mode} is for one player.`);
}

function checkSeed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > MAX_SEED)
    throw new Error(`--seed needs ${SEED_RANGE}, not "${text}".`);
  return Number(text);
}
