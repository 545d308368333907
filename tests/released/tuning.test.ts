// A replay notices only the numbers that it happens to depend on, so every released one is also pinned here.
import { expect, test } from 'vitest';
import RELEASED from './tuning.json';

const tunings = import.meta.glob('../../src/model/*/tuning.ts', { eager: true });

test.each(Object.keys(RELEASED))(
  '%s keeps its released numbers; to change a mode, add a version of its rules',
  (game) => {
    const today = JSON.parse(JSON.stringify({ ...(tunings[`../../src/model/${game}/tuning.ts`] as object) }));
    expect(today).toMatchObject(RELEASED[game]);
  },
);
