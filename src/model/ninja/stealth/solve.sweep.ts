// Finds a new recorded win for each level whose old one no longer holds, and writes it to testing/solutions.json.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { playerOf } from '../../core/standIns/players';
import { VOWS } from '../minds/StealthMind';
import { rules, shadow } from '../testing/play';
import { AIMS, encode, featsOf, FILE, setupOn, SOLUTIONS } from './testing/solutions';

const TRIES = 60;
const MOST_TICKS = 9000;

function record(number, seed, habit) {
  const setup = setupOn(number);
  const world = rules.createWorld(setup);
  const pilot = playerOf(seed === 0 ? 'auto' : 'skilled', rules, { ...setup, seed }, habit);
  const inputs: any[] = [];
  while (world.outcome === 'playing' && world.stats.failures === 0 && inputs.length < MOST_TICKS) {
    inputs.push(pilot.decide(world));
    world.step(inputs.at(-1));
  }
  return encode(inputs);
}

test.each(shadow.ids.flatMap((id, index) => Object.keys(AIMS).map((aim) => [id, aim, index + 1] as const)))(
  '%s has a %s win',
  (id, aim, number) => {
    const holds = (recorded) => {
      const feats = featsOf(number, recorded);
      return AIMS[aim].every((feat) => feats.includes(feat));
    };
    let recorded = [SOLUTIONS[id]?.[aim], SOLUTIONS[id]?.quiet].find(holds);
    for (let seed = 0; seed < TRIES && !holds(recorded); seed++)
      recorded = record(number, seed, aim === 'bare' ? VOWS.bareHanded : undefined);
    expect(holds(recorded)).toBe(true);
    SOLUTIONS[id] = { ...SOLUTIONS[id], [aim]: recorded! };
    fs.writeFileSync(FILE, `${JSON.stringify(SOLUTIONS, null, 2)}\n`);
  },
);
