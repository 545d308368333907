import { expect, test } from 'vitest';
import { Run } from '../../core/Run';
import { DEFAULT_OPTIONS } from '../../core/RunOptions';
import { joinInputs } from '../../core/seats';
import { zombieRules } from '../rules';
import { SHOP_SLIDE_TICKS } from '../tuning';
import { IDLE } from '../ZombieInput';

test('the shutter comes to rest when one closes the shop on the very tick that the other opens it', () => {
  const run = Run.start(zombieRules, {
    mode: 'survival',
    seed: 1,
    level: null,
    ranked: true,
    options: { ...DEFAULT_OPTIONS, seats: 2 },
  });
  const press = (first: boolean, second: boolean) => {
    run.step(
      joinInputs([
        { ...IDLE, toggleShop: first },
        { ...IDLE, toggleShop: second },
      ]),
    );
    for (let tick = 0; tick < SHOP_SLIDE_TICKS; tick++) run.step(joinInputs([IDLE, IDLE]));
    const { state, raisedShare } = (run.world as any).shop;
    return [state, raisedShare];
  };
  expect([press(true, false), press(false, true), press(true, true)]).toEqual([
    ['open', 1],
    ['open', 1],
    ['open', 1],
  ]);
  expect([press(false, true), press(true, false)].at(-1)).toEqual(['closed', 0]);
});
