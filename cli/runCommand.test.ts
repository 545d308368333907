import fs from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../electron/testing/scratchFolder';
import { Run } from '../src/model/core/Run';
import { COUNTER_SETUP, counterRules } from '../src/model/core/testing/counterRules';
import { replayToBytes } from '../src/model/records/replayFile';
import { Recorder } from '../src/model/replay/Recorder';
import { runCommand } from './runCommand';

const GAMES = [counterRules];

const run = (line: string) => runCommand(line.split(' ').filter(Boolean), GAMES);

test('simulate plays by the autopilot until the ticks are up', async () => {
  expect(await run('simulate counter --ticks 50')).toEqual({
    game: 'counter',
    mode: 'up',
    seed: 1,
    ticks: 50,
    outcome: 'playing',
    score: 50,
    level: 1,
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
  });
});

test('the player and the seed change the result, and reloading does not', async () => {
  const random = await run('simulate counter --ticks 300 --player random');
  expect(await run('simulate counter --ticks=300 --player=random --reload-every 7')).toEqual(random);
  expect(await run('simulate counter --ticks 300 --player random --seed 2')).not.toEqual(random);
  expect(await run('simulate counter --ticks 300 --player idle')).toMatchObject({ score: 0 });
});

test('simulate records a replay that verifies, with reloads too, and a changed score fails', async () => {
  const file = scratchFolder().locate('run.pentacade');
  const verify = () => runCommand(['verify', file], GAMES);
  const options = ['--ticks', '4000', '--player', 'random', '--reload-every', '97', '--record', file];
  const report = await runCommand(['simulate', 'counter', ...options], GAMES);
  expect(await verify()).toEqual({ ...(report as object), assisted: false });

  const record = JSON.parse(gunzipSync(fs.readFileSync(file)).toString());
  record.data.result.score = 999_999;
  fs.writeFileSync(file, gzipSync(JSON.stringify(record)));
  await expect(verify()).rejects.toThrow('run.pentacade is not what it claims: its score is given as 999999');
});

test.each([
  [{ add: 1000 }, 'has "add" out of range'],
  [{ add: 1, endRun: 'yes' }, 'has "endRun" out of range'],
  [{ add: 1, fly: true }, 'has an unknown "fly"'],
  [{ add: 1, second: { add: 1 } }, 'is for two players'],
  [[1], 'cannot be read'],
])('verify refuses the input %j, though the score follows from it', async (input, fault) => {
  const file = scratchFolder().locate('run.pentacade');
  const recorder = new Recorder(Run.start(counterRules, COUNTER_SETUP));
  for (const each of [{ add: 1 }, { add: 1 }, input]) recorder.step(each as any);
  fs.writeFileSync(file, replayToBytes(recorder.toReplay('')));
  await expect(runCommand(['verify', file], GAMES)).rejects.toThrow(
    `run.pentacade: It is damaged: its input at tick 2 ${fault}.`,
  );
});

test.each([
  ['', 'A command is needed'],
  ['dance', 'There is no command "dance". Choose from: games, simulate'],
  ['simulate', 'simulate needs one game: counter'],
  ['simulate pong', 'There is no game "pong". Choose from: counter.'],
  ['simulate counter --mode down', 'There is no mode "down". Choose from: up.'],
  ['simulate counter --player toString', 'There is no player "toString"'],
  ['simulate counter --seed 1.5', '--seed needs a whole number from 0 to 4294967295, not "1.5"'],
  ['simulate counter --reload-every 0', '--reload-every needs a whole number from 1 up, not "0"'],
  ['simulate counter --two-players', "Counter's Up is for one player."],
  ['simulate counter --tics 5', "'--tics'"],
  ['simulate counter --file a.txt', 'Counter plays no files'],
  ['check no-such-file.txt', 'no-such-file.txt could not be opened: there is no such file'],
  ['verify LICENSE', 'LICENSE cannot be played: it is not a replay'],
  ['verify docs', 'docs is a folder'],
  ['simulate counter --ticks 1 --record LICENSE/x', 'LICENSE/x could not be written'],
  ['check LICENSE', 'Pentacade cannot open LICENSE'],
])('"%s" is refused with its cause', async (line, cause) => {
  await expect(run(line)).rejects.toThrow(cause);
});
