import { expect, test } from 'vitest';
import { ALL_RULES } from '../games';
import { Attempt } from './Attempt';
import { addDays } from './calendar';
import { heatsOfDay } from './draw';
import { hasEvents } from './Heat';
import { POINTS } from './tuning';

const YEAR = Array.from({ length: 366 }, (_, days) => addDays('2027-01-01', days));

test.each(ALL_RULES.filter(hasEvents))(
  '$id: every day of a year has a medal within reach, and survives any input',
  (rules) => {
    const barren = YEAR.filter((date) => {
      const [heat] = heatsOfDay(date, [rules]);
      const wild = Attempt.playedBy('random', heat!);
      expect(Number.isInteger(wild.points) && wild.ticks <= wild.limitTicks).toBe(true);
      return (['auto', 'skilled', 'novice'] as const).every(
        (player) => Attempt.playedBy(player, heat!).points < POINTS.bronze,
      );
    });
    expect(barren.map((date) => `${date} ${heatsOfDay(date, [rules])[0]!.event.id}`)).toEqual([]);
  },
);
