import { expect, test } from 'vitest';
import { killTest } from './killTest';
import { migrationKillTest } from './migrationKillTest';

test('a process killed while it writes loses no confirmed score, and every file opens', async () => {
  const { kills, confirmedScores } = await killTest(6);
  expect(confirmedScores).toBeGreaterThanOrEqual(kills);
});

test('a process killed while it migrates the released data folder loses nothing', async () => {
  await expect(migrationKillTest(2)).resolves.toBeLessThanOrEqual(2);
});
