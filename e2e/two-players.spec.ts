import { galagaRules } from '../src/model/galaga/rules';
import type { App } from './support/App';
import type { DataFolder } from './support/DataFolder';
import { FakeGamepad } from './support/FakeGamepad';
import { expect, test } from './support/test';

/** Where the two ships are, from the save that pausing makes. */
async function shipsAt(app: App, data: DataFolder) {
  const before = data.saveOf('galaga')?.ticks ?? 0;
  await app.keyboard.press('Escape');
  await expect.poll(() => data.saveOf('galaga')?.ticks).toBeGreaterThan(before);
  await app.press('Resume');
  return (data.savedRun(galagaRules).world as any).ships.map(({ x }) => x);
}

/** Moves each ship in its turn, and checks that the other stays put. */
async function expectIndependent(app: App, data: DataFolder, moves: (() => Promise<void>)[]) {
  await app.run(2);
  const start = await shipsAt(app, data);
  await moves[0]!();
  const between = await shipsAt(app, data);
  await moves[1]!();
  const end = await shipsAt(app, data);
  const change = (to, from) => to.map((x, seat) => Math.sign(x - from[seat]));
  expect([change(between, start), change(end, between)]).toEqual([
    [-1, 0],
    [0, 1],
  ]);
}

test('two play on one keyboard and on two pads, and find both runs in their table after a restart', async ({
  data,
  launch,
}) => {
  const app = await launch('--seed=3');
  await app.stopClock();

  await test.step('on one keyboard, until both are out', async () => {
    await app.press('Two Players');
    await app.keyboard.press('KeyW');
    await app.keyboard.press('ArrowUp');
    await app.keyboard.press('Enter');
    await app.expectScreen('game');
    await expectIndependent(app, data, [() => app.hold('KeyA', 0.2), () => app.hold('ArrowRight', 0.2)]);
    await app.keyboard.down('Space');
    await app.hold('Enter', 8);
    await app.keyboard.up('Space');
    await app.runUntilScreen('game-over', 600, 10);
    await expect(app.rows.first()).toContainText('Player & Guest');
    await app.run(2);
    await app.press('Main Menu');
  });

  await test.step('on two pads, one of which is unplugged', async () => {
    const pads = [await FakeGamepad.plugInto(app), await FakeGamepad.plugInto(app)] as const;
    const push = (pad: FakeGamepad, way: 'left' | 'right') => async () => {
      await pad.set(way, true);
      await app.run(0.2);
      await pad.set(way, false);
    };
    await app.press('Two Players');
    for (const pad of [...pads, pads[0]]) await pad.tap('a');
    await app.expectScreen('game');
    await expectIndependent(app, data, [push(pads[0], 'left'), push(pads[1], 'right')]);
    await pads[1].set('a', true);
    await app.run(8);
    await pads[1].unplug();
    await expect(app.dialog('Player 2, press a button')).toBeVisible();
    await app.keyboard.press('KeyK');
    await app.press('End Run');
  });
  await app.close();

  const again = await launch();
  await expect(again.rows).toHaveCount(0);
  await again.press('High Scores', 'Two Players');
  await expect(again.rows).toHaveText([/Player & Guest/, /Player & Guest/]);
});
