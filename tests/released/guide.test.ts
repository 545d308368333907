// The game in the released guide is a program written against this project, so it is built here word for word.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../electron/testing/scratchFolder';
import { pathOf } from './testing/samples';

const ROOT = path.resolve(import.meta.dirname, '../..');
const COPIED = ['src', 'cli', 'electron', 'assets', 'scripts/lib', 'package.json', 'vitest.config.ts'];

/** What that release gave for `simulate rain --seed 7`. */
const RESULT = { ticks: 2195, outcome: 'lost', score: 31, level: 1 };

const PLAY_TEST = `
import { expect, test } from 'vitest';
import { runCommand } from '../cli/runCommand';
import { LISTINGS } from '../src/controller/games';
import { TestApp } from '../src/controller/testing/TestApp';
import { ALL_RULES } from '../src/model/games';
import { withoutCanvas } from '../src/view/testing/withoutCanvas';

test('rain plays in the headless tool as it did', async () => {
  const report = await runCommand('simulate rain --seed 7 --record run.pentacade'.split(' '), ALL_RULES);
  expect(report).toMatchObject(${JSON.stringify(RESULT)});
  expect(await runCommand(['verify', 'run.pentacade'], ALL_RULES)).toMatchObject(report);
});

test('rain plays from the Main Menu to its top ten', async () => {
  withoutCanvas();
  const app = await TestApp.launch({ listings: LISTINGS });
  await app.press('Rain', 'Play');
  app.run(150);
  app.hold('ArrowLeft', 1000);
  expect([app.screen, app.text]).toEqual(['game-over', expect.stringContaining('A new best score!')]);
});
`;

const blocksOf = (guide: string) => [...guide.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code!);
const RELEASED_BLOCKS = blocksOf(fs.readFileSync(pathOf('adding-a-game.md'), 'utf8'));

test('the game in the released guide still compiles, passes every game’s tests, and plays', () => {
  const folder = scratchFolder();
  const { root, locate, read } = folder;
  for (const name of [...COPIED, 'tsconfig.json', 'tsconfig.base.json'])
    fs.cpSync(path.join(ROOT, name), locate(name), { recursive: true });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), locate('node_modules'), 'junction');

  const listing = RELEASED_BLOCKS.at(-1);
  for (const code of RELEASED_BLOCKS.slice(0, -1)) folder.write(/^\/\/ (\S+)/.exec(code)![1]!, code);
  folder.write(
    'src/controller/games/index.ts',
    `import { rainBilling } from '../../model/rain/billing';
     import { rainMarquee } from '../../view/rain/marquee';
     ${read('src/controller/games/index.ts').replace('\n];', `\n${listing}];`)}`,
  );
  folder.write('tests/rain.test.ts', PLAY_TEST);

  const run = (tool: string, ...args: string[]) =>
    execFileSync(process.execPath, [`node_modules/${tool}`, ...args], { cwd: root, encoding: 'utf8' });
  for (const project of ['src/model', '.']) run('typescript/bin/tsc', '-p', project);
  const tests = [
    'tests/rain',
    'games/index',
    '-t',
    'rain|finds the games',
    '--maxWorkers=1',
    '--reporter=json',
  ];
  const report = JSON.parse(run('vitest/vitest.mjs', 'run', ...tests));
  expect([report.numFailedTests, report.numPassedTests > 10]).toEqual([0, true]);
});

test('today’s guide builds the same game', () => {
  const today = blocksOf(fs.readFileSync(path.join(ROOT, 'docs/adding-a-game.md'), 'utf8'));
  expect(today).toEqual(RELEASED_BLOCKS.map((code) => code.replace('  upgrades: [],\n', '')));
});
