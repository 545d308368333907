// Which heats a day or a party has. A date must give the same ones in every release: `days.test.ts` pins them.
import { fingerprint } from '../core/fingerprint';
import type { GameRules } from '../core/GameRules';
import { Random } from '../core/Random';
import { dayNumberOf } from './calendar';
import { hasEvents, type Heat } from './Heat';
import { EVENTS_IN_DAYS } from './tuning';

/** Each game's draw depends on that game alone, and goes through all its events before any comes again. */
export function heatsOfDay(date: string, games: readonly GameRules[]): Heat[] {
  const day = dayNumberOf(date);
  return games.filter(hasEvents).flatMap((rules) => {
    const pool = rules.pentathlonEvents?.slice(0, EVENTS_IN_DAYS) ?? [];
    const round = Math.floor(day / pool.length);
    const event = new Random(seedOf(`${rules.id} round ${round}`)).shuffled(pool)[day - round * pool.length];
    return event === undefined ? [] : { rules, event, seed: seedOf(`${rules.id} ${date}`) };
  });
}

/** Any event of each game, so that a party gives away no day. */
export function heatsOfParty(seed: number, games: readonly GameRules[]): Heat[] {
  const random = new Random(seed);
  return games.filter(hasEvents).map((rules) => ({
    rules,
    event: random.pick(rules.pentathlonEvents ?? []),
    seed: random.nextSeed(),
  }));
}

function seedOf(text: string): number {
  return Number.parseInt(fingerprint(text).slice(0, 8), 16);
}
