import { Run } from '../src/model/core/Run';
import type { GalagaWorld } from '../src/model/galaga/GalagaWorld';
import { galagaRules } from '../src/model/galaga/rules';
import { savedWorld } from './support/starSwarm';
import { expect, test } from './support/test';

/** A Voyage in which every enemy falls as it comes and the first option is always taken, as far as some point. */
function voyageUntil(isThere: (world: GalagaWorld) => boolean) {
  const run = Run.start(galagaRules, { seed: 1, mode: 'voyage', level: null, ranked: true });
  const world = run.world as GalagaWorld;
  const { field, ship } = world;
  while (!run.isOver && !isThere(world)) {
    field.destroyEnemies(ship);
    for (const target of field.mothership?.targets ?? []) target.takeHit(field, 1, ship);
    run.step({ ...galagaRules.idleInput, point: 0, fire: world.choice?.trigger.isArmed === true } as any);
  }
  return { run, world };
}

test('Voyage: a module is picked by keys and a sector by mouse, and both outlast quitting', async ({
  data,
  launch,
}) => {
  // The Shatter Belt's prize is a module, so two choices come together.
  const { run, world } = voyageUntil(({ level, choice }) => level === 10 && choice?.offer.kind === 'module');
  const before = [...world.voyage!.loadout.modules];
  data.storeRun(run);
  const app = await launch();
  await app.stopClock();
  await app.press('Continue', 'Resume');
  await app.run(0.5);

  await app.hold('ArrowRight', 0.1);
  await app.hold('Space', 0.1);
  await app.run(0.5);
  await app.hold('Space', 0.1);
  await app.run(0.5);
  await expect(app.page.getByText('Held by the Oracle')).toBeAttached();
  await app.press('Spawning Reef');
  await app.run(0.5);
  await app.keyboard.press('Escape');
  await app.press('Save and Quit');
  const saved = await savedWorld(data, run.ticks);
  expect(saved.voyage!.loadout.modules).toEqual(
    expect.arrayContaining([...before, world.choice!.offer.options[2]]),
  );
  expect([saved.level, saved.voyage!.sector]).toEqual([11, 'reef']);

  await app.reload();
  await app.press('Continue', 'Resume');
  await app.hold('Space', 5);
  expect(await app.score()).toBeGreaterThan(saved.score);
  await app.keyboard.press('Escape');
  expect((await savedWorld(data, saved.ticks)).voyage).toEqual(saved.voyage);
});

test('Voyage: the queen falls, an ending is shown, and the boss rush opens', async ({ data, launch }) => {
  const { run, world } = voyageUntil(
    ({ field: { mothership } }) => mothership?.kind === 'queen' && mothership.health === 1,
  );
  world.ship.steerTo(world.field.mothership!.x);
  world.ship.player.lifeboats = 5;
  data.storeRun(run);
  const app = await launch();
  await app.stopClock();
  await app.press('Continue', 'Resume');
  await app.hold('Space', 12);
  await expect(app.page.getByRole('status', { name: 'Homecoming' })).toBeAttached();
  await app.run(2);
  await app.hold('Space', 0.1);
  await app.runUntilScreen('game-over', 6);
  await expect(app.page.getByText('The queen is dead, and every lifeboat is home.')).toBeAttached();

  await app.run(2);
  await app.keyboard.press('Enter');
  await app.press('Main Menu');
  await app.press('Voyage', 'Play', 'Practice', 'Boss Rush');
  await app.expectScreen('game');
});
