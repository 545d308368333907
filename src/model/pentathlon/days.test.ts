import { expect, test } from 'vitest';
import { ALL_RULES } from '../games';
import { addDays, monthOf, streakOf, weekdayOf } from './calendar';
import { heatsOfDay } from './draw';
import { EVENTS_IN_DAYS } from './tuning';

/** A later release may add a game, which must change nothing for these. */
const RELEASED = ALL_RULES.filter(({ id }) => ['galaga', 'zombie', 'taxi', 'ninja', 'cyberion'].includes(id));

const describeDay = (date: string) =>
  heatsOfDay(date, RELEASED).map(({ event, seed }) => `${event.id} ${seed}`);

test('a kept list of dates has the events and seeds that it was released with', async () => {
  const round = Array.from({ length: EVENTS_IN_DAYS }, (_, days) => addDays('2026-12-30', days));
  const dates = ['1969-12-31', ...round, '2028-02-29', '2030-01-01', '2100-03-01'];
  const lines = dates.map((date) => `${date}: ${describeDay(date).join(', ')}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('kept/days.txt');
});

test('over a year each event comes up as often as any other, and no seed twice', () => {
  const heats = Array.from({ length: 360 }, (_, days) =>
    heatsOfDay(addDays('2027-01-01', days), RELEASED),
  ).flat();
  for (const event of RELEASED.flatMap(({ pentathlonEvents }) => pentathlonEvents!.slice(0, EVENTS_IN_DAYS)))
    expect([44, 45, 46]).toContain(heats.filter((heat) => heat.event === event).length);
  expect(new Set(heats.map(({ seed }) => seed)).size).toBe(5 * 360);
});

test('the calendar knows leap years, weekdays and streaks across a new year', () => {
  expect(['2028-02-10', '2100-02-10', '2026-12-30'].map((date) => monthOf(date).length)).toEqual([
    29, 28, 31,
  ]);
  expect(['2026-12-28', '2027-01-03'].map(weekdayOf)).toEqual([0, 6]);
  const played = new Set(['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01']);
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streakOf(played, today))).toEqual([
    3, 3, 0,
  ]);
});
