// Recorded wins of Shadow's levels on Normal, which prove that every star can be earned. `solve.sweep.ts` renews them.
import fs from 'node:fs';
import { DIRECTIONS } from '../../map/Direction';
import { IDLE, type NinjaInput } from '../../NinjaInput';
import { setupOf, rules, shadow } from '../../testing/play';

export const FILE = new URL('solutions.json', import.meta.url);
export const SOLUTIONS: Record<string, Record<string, string>> = JSON.parse(fs.readFileSync(FILE, 'utf8'));

/** Each level has a run for each of these, which earns at least those stars. */
export const AIMS = { quiet: ['swift', 'unseen'], bare: ['bareHanded'] };

const FLAGS = { dash: '!', smoke: '*', decoy: '@' } as const;

export const setupOn = (number: number) =>
  setupOf({ seed: 1, mode: 'shadow', level: shadow.practiceOf(number) });

/** `r22 .5 u!1` is right for 22 ticks, nothing for 5, then up with a dash. */
export function encode(inputs: readonly NinjaInput[]) {
  const runs: [string, number][] = [];
  for (const input of inputs) {
    const flags = Object.entries(FLAGS).flatMap(([flag, mark]) =>
      input[flag as keyof typeof FLAGS] === true ? mark : [],
    );
    const word = (input.move?.[0] ?? '.') + flags.join('');
    if (runs.at(-1)?.[0] === word) runs.at(-1)![1]++;
    else runs.push([word, 1]);
  }
  return runs.map((run) => run.join('')).join(' ');
}

/** The stars that these inputs earn at the first attempt. */
export function featsOf(number: number, recorded = ''): readonly string[] {
  const world = rules.createWorld(setupOn(number));
  for (const [, word = '', ticks] of recorded.matchAll(/([^\d ]+)(\d+)/g)) {
    const move = DIRECTIONS.find((way) => way[0] === word[0]) ?? null;
    const flags = Object.entries(FLAGS).map(([flag, mark]) => [flag, word.includes(mark)]);
    for (let tick = 0; tick < Number(ticks); tick++)
      world.step({ ...IDLE, move, ...Object.fromEntries(flags) });
  }
  return world.stats.failures === 0 ? (world.grades[0]?.feats ?? []) : [];
}
