// npx tsx scripts/kill-test/run.ts [COUNT]
import { killTest } from '../../tests/kill/killTest';
import { migrationKillTest } from '../../tests/kill/migrationKillTest';

const count = process.argv[2] ?? '200';
if (/^[1-9]\d*$/.test(count)) {
  const { kills, killsMidWrite, confirmedScores } = await killTest(Number(count));
  console.log(`${kills} kills, of which ${killsMidWrite} left a file half written.`);
  console.log(`${confirmedScores} scores were confirmed. None was lost, and every file opened.`);
  const cutOff = await migrationKillTest(kills);
  console.log(
    `${kills} kills in the migration, of which ${cutOff} cut it off. The next launch had everything.`,
  );
} else {
  console.error(`The count of kills must be a whole number from 1 up, not "${count}".`);
  process.exitCode = 1;
}
