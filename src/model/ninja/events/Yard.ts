import type { LevelData } from '../../core/GameRules';
import { Random } from '../../core/Random';
import { customLevel } from '../map/mapReader';
import { SEASONS } from '../map/settings';
import { sketch } from '../map/sketch';

/** An event's map, before the seed has had its say. */
export interface Yard {
  /** As `sketch` reads it, with digits for the places that are dealt to. */
  readonly picture: string;
  /** For each digit, the marks that are shuffled over its places. The last mark fills those that are left. */
  readonly deals: Readonly<Record<number, string>>;
  readonly settings: readonly string[];
}

/** The seed deals the marks, picks the season, and may mirror the map either way. */
export function levelOf({ picture, deals, settings }: Yard, seed: number): LevelData {
  const random = new Random(seed);
  let dealt = picture;
  for (const [digit, marks] of Object.entries(deals)) {
    const places = picture.split(digit).length - 1;
    const hand = random.shuffled(marks.padEnd(places, marks.at(-1)).split(''));
    dealt = dealt.replaceAll(digit, () => hand.pop() ?? '.');
  }
  let rows = dealt.trim().split(/\s+/);
  if (random.chance(0.5)) rows = rows.toReversed();
  if (random.chance(0.5)) rows = rows.map((row) => row.split('').toReversed().join(''));
  return customLevel(sketch(rows.join(' '), ...settings, `season: ${random.pick(SEASONS)}`), 'Pentathlon');
}
