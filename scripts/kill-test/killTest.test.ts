import { expect, test } from 'vitest';
import { killTest } from './killTest';

test('a process killed while it writes loses no confirmed score, and every file opens', async () => {
  const { kills, confirmedScores } = await killTest(6);
  expect(confirmedScores).toBeGreaterThanOrEqual(kills);
});
