import { buildCliBatch, listGames, runCli } from './support/cli';
import { doomedRun, savedWorld, scoreAndEndRun } from './support/starSwarm';
import { expect, test } from './support/test';

test('a newcomer plays by keys alone, signs the score, and finds it after a restart', async ({
  data,
  launch,
}) => {
  const app = await launch('--seed', '1');
  const { keyboard, page } = app;
  await app.stopClock();
  await app.expectScreen('main-menu');
  await expect(app.rows).toHaveCount(0);

  await test.step('Enter starts a game, and the ship moves and fires at once', async () => {
    await keyboard.press('Enter');
    await app.expectScreen('game');
    await app.run(3);
    await keyboard.down('Space');
    await app.hold('ArrowLeft', 0.5);
    await keyboard.press('Escape');
    const world = await savedWorld(data, 180);
    expect(world.ship.x).toBeLessThan(112 - 40);
    expect(world.field.bullets.map(({ x }) => x).filter((x) => x < 112)).not.toEqual([]);
    expect(world.lives).toBe(3);
    await keyboard.up('Space');
    await keyboard.press('Escape');
  });

  await app.hold('Space', 8);
  expect(await app.score()).toBeGreaterThan(0);
  await app.runUntilScreen('game-over', 300, 5);
  const score = await app.score();

  await keyboard.type('Ada');
  await keyboard.press('Enter');
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await keyboard.press('ArrowRight');
  await expect(app.button('Main Menu')).toBeFocused();
  await keyboard.press('Enter');
  await app.expectScreen('main-menu');
  await app.close();

  const again = await launch();
  await expect(again.rows).toHaveText([`1.Ada${score}`]);
  await expect(again.button('Continue')).toHaveCount(0);
  await again.button('High Scores').focus();
  await again.keyboard.press('Enter');
  await again.expectScreen('high-scores');
  await expect(again.rows).toHaveText([new RegExp(`^1.Ada${score}`)]);
  await again.keyboard.press('Escape');
  await again.expectScreen('main-menu');
});

test('an eleventh score pushes out the lowest, and is kept even if the window closes unsigned', async ({
  data,
  launch,
}) => {
  data.storeScores(
    'galaga',
    'arcade',
    Object.fromEntries('ABCDEFGHIJ'.split('').map((name, at) => [name, 10 - at])),
  );
  const app = await launch('--seed', '1');
  await app.stopClock();
  await scoreAndEndRun(app);
  await expect(app.page.getByRole('textbox', { name: 'Name' })).toHaveValue('J');
  await app.close();

  const names = data.read('scores.json').tables[0].entries.map(({ name }: any) => name);
  expect(names.join('')).toBe('JABCDEFGHI');
});

test('a held or mashed fire key does not skip the final score', async ({ data, launch }) => {
  data.storeScores(
    'galaga',
    'arcade',
    Object.fromEntries('ABCDEFGHIJ'.split('').map((name) => [name, 900_000])),
  );
  data.storeRun(doomedRun(1));
  const app = await launch();
  await app.stopClock();
  await app.press('Continue', 'Resume');
  await app.keyboard.down('Space');
  await app.runUntilScreen('game-over', 10, 0.25);
  await expect(app.button('Play Again')).toBeFocused();

  await app.keyboard.down('Space');
  await app.keyboard.up('Space');
  await app.keyboard.press('Space');
  await app.expectScreen('game-over');

  await app.run(2);
  await app.keyboard.press('Space');
  await app.expectScreen('game');
  expect(await app.score()).toBe(0);
});

test('a name is shown as typed, in any script, and typing it works no shortcut', async ({ data, launch }) => {
  const app = await launch('--seed', '1');
  const field = app.page.getByRole('textbox', { name: 'Name' });
  await app.stopClock();
  await scoreAndEndRun(app);

  await app.keyboard.type('mp wasd');
  await expect(field).toHaveValue('mp wasd');
  await expect(app.page.getByRole('status')).toHaveCount(0);

  for (const name of ['李小龍', 'ليلى', '👩‍🚀 ace', '<b>x</b>']) {
    await field.fill(name);
    await expect(app.rows.getByRole('cell').first()).toHaveText(name);
    await expect.poll(() => data.read('scores.json').tables[0].entries[0].name).toBe(name);
  }
  await expect(app.page.locator('b')).toHaveCount(0);
  expect(data.read('settings.json').muted).toBe(false);
});

test('the same seed and inputs give the same hash in Node as in Electron, even with reloads', async ({
  data,
}) => {
  const runAll = await buildCliBatch(data.path);
  const commands = listGames().flatMap(({ id, modes }) =>
    modes.map((mode) => ['simulate', id, '--mode', mode, '--seed', '7', '--ticks', '2400']),
  );
  const reports = runAll(commands);
  expect(reports).toMatchObject(
    commands.map(([, game, , mode]) => ({ game, mode, hash: expect.any(String) })),
  );
  const withReloads = commands.map((args) => [...args, '--reload-every', '97']);
  expect(runAll(withReloads, 'electron')).toEqual(reports);
  // The last run, made alone by the tool as it ships, shows that those before it left no trace.
  for (const engine of ['node', 'electron'] as const) {
    expect(runCli(commands.at(-1)!, engine).report).toEqual(reports.at(-1));
  }
});
