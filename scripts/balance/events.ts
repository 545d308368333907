// How the stand-in players do in a game's Pentathlon events.
import { writeOut } from '../../cli/levelFiles';
import type { GameRules } from '../../src/model/core/GameRules';
import type { PlayerName } from '../../src/model/core/standIns/players';
import { TICKS_PER_SECOND } from '../../src/model/core/time';
import { Attempt } from '../../src/model/pentathlon/Attempt';
import type { AnyEvent } from '../../src/model/pentathlon/Heat';
import { scorecardOf } from '../../src/model/pentathlon/scorecards';
import { POINTS } from '../../src/model/pentathlon/tuning';
import { scorecardToBytes } from '../../src/model/records/Scorecard';

const PLAYERS = ['idle', 'lazy', 'novice', 'skilled', 'auto'] as const satisfies readonly PlayerName[];

type Results = Readonly<Record<(typeof PLAYERS)[number], readonly Attempt[]>>;

/** Prints a row for each event as it is played, and gives each one's best attempt, or null if one misses a target. */
export function measureEvents(
  rules: GameRules,
  seeds: number,
  only: readonly string[] | undefined,
): Attempt[] | null {
  const columns = ['Event', 'Bronze, silver, gold', ...PLAYERS, 'Novice medals', 'Best', 'Targets'];
  console.log(
    `\n### ${rules.title}: events\n\n| ${columns.join(' | ')} |\n|${' --- |'.repeat(columns.length)}`,
  );
  const events = (rules.pentathlonEvents ?? []).filter(({ id }) => only?.includes(id) ?? true);
  const bests = events.map((event) => {
    const play = (player: PlayerName): Attempt[] =>
      Array.from({ length: seeds }, (_, index) =>
        Attempt.playedBy(player, { rules, event, seed: index + 1 }),
      ).sort((a, b) => a.points - b.points);
    return printRow(event, {
      idle: play('idle'),
      lazy: play('lazy'),
      novice: play('novice'),
      skilled: play('skilled'),
      auto: play('auto'),
    });
  });
  return bests.every((best) => best !== null) ? bests : null;
}

/** The runs that show each gold to be within reach, and that pin the events for later releases. */
export function keepGolds({ id }: GameRules, bests: readonly Attempt[]): Promise<void> {
  const card = scorecardOf(
    { date: null, name: 'auto', assisted: false },
    bests.map((best) => best.store()),
  );
  return writeOut(`src/model/pentathlon/kept/${id}.pentacade`, scorecardToBytes(card));
}

function printRow({ id, medals }: AnyEvent, results: Results): Attempt | null {
  const { idle, lazy, novice } = results;
  const best = Object.values(results)
    .flat()
    .reduce((a, b) => (b.points > a.points ? b : a));
  const medalled = novice.filter(({ points }) => points >= POINTS.bronze).length;
  const misses = [
    ...(best.points < POINTS.gold ? ['no gold'] : []),
    ...(medalled <= novice.length / 2 ? ['novice mostly misses bronze'] : []),
    ...(medianOf(idle).points >= POINTS.bronze ? ['idle gets a medal'] : []),
    ...(medianOf(lazy).points >= POINTS.silver ? ['lazy gets silver'] : []),
  ];
  const cells = [
    id,
    `${medals.bronze}, ${medals.silver}, ${medals.gold}${best.isRace ? ' s' : ''}`,
    ...PLAYERS.map((player) => describe(medianOf(results[player]))),
    `${medalled} of ${novice.length}`,
    describe(best),
    misses.join(', ') || 'met',
  ];
  console.log(`| ${cells.join(' | ')} |`);
  return misses.length === 0 ? best : null;
}

function medianOf(sorted: readonly Attempt[]): Attempt {
  const middle = sorted[Math.floor(sorted.length / 2)];
  if (middle === undefined) throw new Error('No seed was played.');
  return middle;
}

/** Its points, and what earned them. */
function describe({ points, isRace, ending, ticks, count }: Attempt): string {
  return `${points} (${!isRace ? count : ending === 'reached' ? `${(ticks / TICKS_PER_SECOND).toFixed(1)} s` : ending})`;
}
