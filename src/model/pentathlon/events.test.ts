// What every game's events must be. `npm run balance -- --events` measures them over many seeds.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALL_RULES } from '../games';
import { scorecardFromBytes } from '../records/Scorecard';
import { Attempt } from './Attempt';
import { hasEvents } from './Heat';
import { verifyScorecard } from './scorecards';
import { EVENTS_IN_DAYS, POINTS } from './tuning';

test('a game has enough events for the days, or none', () => {
  for (const { pentathlonEvents = [] } of ALL_RULES.filter(hasEvents))
    expect(new Set(pentathlonEvents.map(({ id }) => id)).size).toBeGreaterThanOrEqual(EVENTS_IN_DAYS);
});

describe.each(ALL_RULES.filter(hasEvents))('$id', (rules) => {
  const events = rules.pentathlonEvents!;

  test.each(events)('$id is short, fits its card, starts from nothing and varies with its seed', (event) => {
    const { id, name, objective, seconds, target, medals } = event;
    expect(id).toMatch(/^[a-z\d-]{1,32}$/);
    expect([name.length <= 16, objective.length < 70, seconds >= 20 && seconds <= 60]).toEqual([
      true,
      true,
      true,
    ]);
    const rising =
      target === undefined
        ? [0, medals.bronze, medals.silver, medals.gold]
        : [medals.gold, medals.silver, medals.bronze, seconds];
    expect([...new Set(rising)].sort((a, b) => a - b)).toEqual(rising);

    const attempts = [1, 2, 3, 4].map((seed) => new Attempt({ rules, event, seed }));
    for (const attempt of attempts) {
      expect(attempt.count).toBe(0);
      attempt.step(rules.idleInput);
      expect(attempt.isOver).toBe(false);
    }
    expect(
      new Set(attempts.map(({ run }) => run.hash() + JSON.stringify(run.setup.level))).size,
    ).toBeGreaterThan(1);
  });

  test('the kept runs still play as they did, and reach every gold', () => {
    const file = new URL(`kept/${rules.id}.pentacade`, import.meta.url);
    const { attempts, differences } = verifyScorecard(scorecardFromBytes(readFileSync(file), rules.id), [
      rules,
    ]);
    expect(differences).toEqual([]);
    const golds = attempts.filter(({ points }) => points >= POINTS.gold);
    expect(golds.map(({ heat }) => heat.event.id)).toEqual(events.map(({ id }) => id));
  });
});
