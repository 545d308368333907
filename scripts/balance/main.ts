// npm run balance -- [GAME...] [--seeds N] [--only DIFFICULTY:PLAYER,...] [--two-players]
// npm run balance -- [GAME...] --events [--seeds N] [--only EVENT,...] [--keep]
import { parseArgs } from 'node:util';
import { chooseById, chooseName, wholeNumber } from '../../cli/options';
import { messageOf } from '../../src/model/core/messageOf';
import { DIFFICULTIES } from '../../src/model/core/RunOptions';
import { PLAYER_NAMES } from '../../src/model/core/standIns/players';
import { ALL_RULES } from '../../src/model/games';
import { hasEvents } from '../../src/model/pentathlon/Heat';
import type { BalanceSheet } from './BalanceSheet';
import { keepGolds, measureEvents } from './events';
import { playTrial, type Entrant, type Row } from './playTrial';
import { detailsOf, headOfTable, lineOfRow, lineOfVerdict } from './report';
import { judge, WIN_TARGETS } from './targets';

const SHEETS = Object.values(
  import.meta.glob<BalanceSheet>('./sheets/*.ts', { eager: true, import: 'sheet' }),
);

const OPTIONS = {
  seeds: { type: 'string', default: '30' },
  only: { type: 'string' },
  events: { type: 'boolean', default: false },
  keep: { type: 'boolean', default: false },
  'two-players': { type: 'boolean', default: false },
} as const;

/** `only` lists pairs such as `easy:novice`, and `variants` for all of the sheet's. */
function entrantsOf({ variants = [] }: BalanceSheet, only: string | undefined): Entrant[] {
  const committed = variants.map((variant): Entrant => ({
    difficulty: 'normal',
    player: 'skilled',
    variant,
  }));
  if (only === undefined) return [...WIN_TARGETS, ...committed];
  return only.split(',').flatMap((pair) => {
    if (pair === 'variants') return committed;
    const [difficulty = '', player = ''] = pair.split(':');
    return {
      difficulty: chooseName('difficulty', difficulty, DIFFICULTIES),
      player: chooseName('player', player, PLAYER_NAMES),
    };
  });
}

/** Prints each row as soon as it is played. True if every target is met. */
function measure(sheet: BalanceSheet, entrants: readonly Entrant[], seeds: number): boolean {
  const rules = chooseById('game', sheet.game, ALL_RULES);
  console.log(
    `\n### ${rules.title}: ${chooseById('mode', sheet.mode, rules.modes).name}\n\n${headOfTable()}`,
  );
  const rows = entrants.map((entrant): Row => {
    const trials = Array.from({ length: seeds }, (_, index) => playTrial(rules, sheet, entrant, index + 1));
    console.log(lineOfRow(sheet, { ...entrant, trials }));
    return { ...entrant, trials };
  });
  const verdicts = judge(sheet, rows);
  console.log(`\n${detailsOf(sheet, rows)}\n\n${verdicts.map(lineOfVerdict).join('\n')}`);
  return verdicts.every(({ isMet }) => isMet);
}

/** With `keep`, each event's best run is written as the kept one. */
async function measureAllEvents(
  games: readonly string[],
  seeds: number,
  only: string | undefined,
  keep: boolean,
): Promise<boolean> {
  if (keep && only !== undefined) throw new Error('--keep needs every event, so it cannot go with --only.');
  const all = ALL_RULES.filter(hasEvents);
  let isMet = true;
  for (const rules of games.length === 0 ? all : games.map((game) => chooseById('game', game, all))) {
    const bests = measureEvents(rules, seeds, only?.split(','));
    if (bests !== null && keep) await keepGolds(rules, bests);
    isMet &&= bests !== null;
  }
  return isMet;
}

async function main(): Promise<boolean> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const seeds = wholeNumber('--seeds', values.seeds, 1);
  if (values.events) return measureAllEvents(positionals, seeds, values.only, values.keep);
  const seats = values['two-players'] ? 2 : 1;
  const known = SHEETS.map(({ game }) => game);
  const games = positionals.map((game) => chooseName('balance sheet', game, known));
  return SHEETS.filter(({ game }) => games.length === 0 || games.includes(game))
    .map((sheet) => {
      const entrants = entrantsOf(sheet, values.only).map((entrant): Entrant => ({ ...entrant, seats }));
      return measure(sheet, entrants, seeds);
    })
    .every(Boolean);
}

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
