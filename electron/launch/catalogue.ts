// The games as the main process knows them, and whether they have what a command line asks for.
import type { LaunchRequest } from '../../src/model/records/bridge';
import { DIFFICULTIES, type Difficulty } from '../../src/model/records/flagValues';

export interface CatalogueEntry {
  readonly id: string;
  readonly title: string;
  /** The default first. */
  readonly modes: readonly string[];
  readonly twoPlayerModes?: readonly string[];
  readonly difficultyModes?: readonly string[];
  /** By mode. */
  readonly characters?: Readonly<Record<string, readonly string[]>>;
}

export function listIds(games: readonly CatalogueEntry[]): string {
  return games.map(({ id }) => id).join(', ');
}

export function checkGame(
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

export function checkTwoPlayers(launch: LaunchRequest, games: readonly CatalogueEntry[]): void {
  const game = games.find(({ id }) => id === launch.game);
  if (game === undefined) throw new Error('--two-players needs --game or a file too.');
  const mode = launch.mode ?? game.modes[0] ?? '';
  if (game.twoPlayerModes?.includes(mode) !== true)
    throw new Error(`--two-players cannot be used: ${game.title}'s ${mode} is for one player.`);
}

export function checkDifficulty(
  name: string,
  launch: LaunchRequest,
  games: readonly CatalogueEntry[],
): Difficulty {
  const difficulty = DIFFICULTIES.find((each) => each === name);
  if (difficulty === undefined)
    throw new Error(`--difficulty needs one of ${DIFFICULTIES.join(', ')}, not "${name}".`);
  if (difficulty === 'normal') return difficulty;
  const { game, mode } = modeFor('--difficulty', launch, games);
  if (game.difficultyModes?.includes(mode) !== true)
    throw new Error(`--difficulty cannot be used: ${game.title}'s ${mode} has no difficulties.`);
  return difficulty;
}

export function checkCharacters(
  ids: string[],
  launch: LaunchRequest,
  games: readonly CatalogueEntry[],
): string[] {
  const { game, mode } = modeFor('--character', launch, games);
  const cast = game.characters?.[mode];
  if (cast === undefined)
    throw new Error(`--character cannot be used: ${game.title}'s ${mode} has no characters.`);
  if (ids.length > 2 || !ids.every((id) => cast.includes(id)))
    throw new Error(`--character needs one of ${cast.join(', ')}, or two with a comma, not "${ids.join()}".`);
  return ids;
}

function modeFor(
  flag: string,
  launch: LaunchRequest,
  games: readonly CatalogueEntry[],
): { game: CatalogueEntry; mode: string } {
  const game = games.find(({ id }) => id === launch.game);
  if (game === undefined) throw new Error(`${flag} needs --game too.`);
  return { game, mode: launch.mode ?? game.modes[0] ?? '' };
}
