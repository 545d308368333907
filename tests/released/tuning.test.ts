// A replay notices only the numbers that it happens to depend on, so every released one is also pinned here.
import { expect, test } from 'vitest';
import RELEASED from './tuning.json';
import { numbersOfToday } from './testing/numbers';

test.each(Object.keys(RELEASED))(
  '%s keeps its released numbers; to change a mode, add a version of its rules',
  (name) => expect(numbersOfToday()[name]).toMatchObject(RELEASED[name]),
);
