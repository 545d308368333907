import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { LaunchRequest } from '../../src/model/records/bridge';
import { finishName } from '../../src/model/records/names';
import { DIFFICULTIES, MAX_SEED } from '../../src/model/records/flagValues';
import {
  checkCharacters,
  checkDifficulty,
  checkGame,
  checkTwoPlayers,
  listIds,
  type CatalogueEntry,
} from './catalogue';
import { isChromiumSwitch } from './isChromiumSwitch';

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
  difficulty: { type: 'string' },
  character: { type: 'string' },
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
  const difficulty = valueOf('difficulty', `one of ${DIFFICULTIES.join(', ')}`);
  const character = valueOf('character', 'a character; --help lists them');
  const options = {
    ...(difficulty !== undefined && { difficulty: checkDifficulty(difficulty, launch, games) }),
    ...(character !== undefined && { characters: checkCharacters(character.split(','), launch, games) }),
  };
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
      ...(Object.keys(options).length > 0 && { options }),
    },
    dataDir: resolve(dataDir),
    profile,
    file: resolve(file) || undefined,
  };
}

function checkSeed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > MAX_SEED)
    throw new Error(`--seed needs ${SEED_RANGE}, not "${text}".`);
  return Number(text);
}
