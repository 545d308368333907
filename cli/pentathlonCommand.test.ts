import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../electron/testing/scratchFolder';
import { localDateOf } from '../src/model/pentathlon/calendar';
import { DASH, sprinter, TALLY } from '../src/model/pentathlon/testing/sprints';
import { scorecardFromBytes, scorecardToBytes } from '../src/model/records/Scorecard';
import { runCommand } from './runCommand';

const games = [sprinter('a', [TALLY]), sprinter('b', [DASH])];

test('a day is played and recorded, and verify prints the same until its score is changed', async () => {
  const file = scratchFolder().locate('day.pentacade');
  const report = await runCommand(['pentathlon', '--date', '2028-02-29', '--record', file], games);
  expect(report).toMatchObject({
    date: '2028-02-29',
    events: [
      { game: 'a', id: 'tally', points: 700 },
      { game: 'b', id: 'dash', points: 700 },
    ],
    score: 1400,
  });
  expect(await runCommand(['verify', file], games)).toEqual({ ...(report as object), assisted: false });

  writeFileSync(file, scorecardToBytes({ ...scorecardFromBytes(readFileSync(file), ''), score: 2000 }));
  await expect(runCommand(['verify', file], games)).rejects.toThrow(
    'its score is given as 2000, but its inputs lead to 1400',
  );
});

test('with no date it plays today, by the player that is named', async () => {
  const before = localDateOf(new Date());
  const { date, score }: any = await runCommand(['pentathlon', '--player', 'idle'], games);
  expect([[before, localDateOf(new Date())].includes(date), score]).toEqual([true, 0]);
});

test.each(['2027-02-29', '31/01/2027', ''])('the date "%s" is refused by name', async (date) => {
  await expect(runCommand(['pentathlon', '--date', date], games)).rejects.toThrow(
    `as YYYY-MM-DD, not "${date}"`,
  );
});
