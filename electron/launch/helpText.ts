import { MAX_SEED } from '../../src/model/records/flagValues';
import type { CatalogueEntry } from './catalogue';

export function helpText(games: readonly CatalogueEntry[]): string {
  const rows = games.flatMap(({ id, title, modes, characters = {} }) => [
    `  ${id.padEnd(16)}${title}: ${modes.join(', ')}`,
    ...Object.entries(characters).map(
      ([mode, cast]) => `${' '.repeat(20)}characters in ${mode}: ${cast.join(', ')}`,
    ),
  ]);
  return `Usage: pentacade [options] [FILE]

  FILE            A map, route, adventure, replay or backup to open
  --game ID       Go straight into a new game
  --mode MODE     The mode for --game
  --seed N        Play the same game each time: 0 to ${MAX_SEED}
  --difficulty D  easy, normal or hard, in a mode that has them
  --character ID  A ship or a survivor, in a mode that has them. For two: ID,ID
  --two-players   With --game or a FILE: play it for two
  --profile NAME  Play as this person. A new name adds a profile
  --data-dir DIR  Keep scores, settings and saves in this folder
  --help          Show this text
  --version       Show the version

Games and their modes, the default first:
${rows.join('\n')}`;
}
