import { parseArgs } from 'node:util';
import type { GameRules } from '../src/model/core/GameRules';
import { PLAYER_NAMES } from '../src/model/core/standIns/players';
import { Attempt } from '../src/model/pentathlon/Attempt';
import { isDate, localDateOf } from '../src/model/pentathlon/calendar';
import { heatsOfDay } from '../src/model/pentathlon/draw';
import { scorecardOf, totalOf } from '../src/model/pentathlon/scorecards';
import { scorecardToBytes } from '../src/model/records/Scorecard';
import { writeOut } from './levelFiles';
import { chooseName } from './options';

const OPTIONS = {
  date: { type: 'string' },
  player: { type: 'string', default: 'auto' },
  record: { type: 'string' },
} as const;

export async function pentathlonCommand(args: string[], games: readonly GameRules[]): Promise<object> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const { date = localDateOf(new Date()), record } = values;
  if (!isDate(date)) throw new Error(`--date needs a day of the calendar as YYYY-MM-DD, not "${date}".`);
  const player = chooseName('player', values.player, PLAYER_NAMES);

  const attempts = heatsOfDay(date, games).map((heat) => Attempt.playedBy(player, heat));
  if (record !== undefined) {
    const stored = attempts.map((attempt) => attempt.store());
    await writeOut(record, scorecardToBytes(scorecardOf({ date, name: player, assisted: false }, stored)));
  }
  return reportOnAttempts(date, attempts);
}

export function reportOnAttempts(date: string | null, attempts: readonly Attempt[]): object {
  return {
    date,
    events: attempts.map(({ heat: { rules, event, seed }, points, ticks }) => ({
      game: rules.id,
      id: event.id,
      points,
      seed,
      ticks,
    })),
    score: totalOf(attempts),
  };
}
