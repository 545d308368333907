import { expect, test } from 'vitest';
import { Run } from '../core/Run';
import { DEFAULT_OPTIONS } from '../core/RunOptions';
import { joinInputs } from '../core/seats';
import { Turns } from '../core/turns/Turns';
import { IDLE_INPUT } from './GalagaInput';
import { GalagaWorld } from './GalagaWorld';
import { galagaRules } from './rules';
import { RescuedShip } from './ship/RescuedShip';
import { formed, hitShip } from './testing/play';
import { SHIP } from './tuning';
import { GALAGA_TURNS } from './turns';

const FIRE = { ...IDLE_INPUT, fire: true };

function start(mode): any {
  const options = { ...DEFAULT_OPTIONS, seats: 2 } as const;
  return Run.start(galagaRules, { mode, seed: 3, level: null, options, ranked: true }).world;
}

/** It is the first player's turn, in this world. */
function turnIn(world) {
  const state = { seat: 0, phase: { name: 'playing' } } as const;
  return new Turns(GALAGA_TURNS, IDLE_INPUT, [world, new GalagaWorld(1, 'classic')], state);
}

function playUntil(turns, isSo) {
  const events = [];
  for (let tick = 0; !isSo(events); tick++) {
    if (tick > 3000) throw new Error('It never happened.');
    events.push(...turns.step(joinInputs([FIRE, FIRE])).map(({ type }) => type));
  }
  return events;
}

test('only Classic is played by turns', () => {
  expect(galagaRules.modes.filter(({ id }) => start(id) instanceof Turns).map(({ id }) => id)).toEqual([
    'classic',
  ]);
});

test('turns change at each lost ship, each game is the one played alone, and the higher score wins', () => {
  const world = start('classic');
  const alone = [0, 1].map(() => new GalagaWorld(3, 'classic'));
  const losers = [];
  for (let tick = 0; world.outcome === 'playing'; tick++) {
    const { seat, phase } = world;
    // Both hold still, and only the second fires often.
    const inputs = [{ ...FIRE, fire: tick % 120 === 0 }, FIRE] as const;
    if (phase.name === 'playing') alone[seat].step(inputs[seat]);
    const events = world.step(joinInputs(inputs));
    if (events.some(({ type }) => type === 'shipDestroyed' || type === 'shipCaptured')) losers.push(seat);
  }
  expect(losers).toEqual([0, 1, 0, 1, 0, 1]);
  expect(world.snapshot().worlds).toEqual(alone.map((each) => each.snapshot()));
  expect(world.summary).toMatchObject({
    reason: `Ahead by ${alone[1].score - alone[0].score} points.`,
    seats: alone.map(({ score }, seat) => ({ score, isWinner: seat === 1 })),
  });
});

test('the explosion plays out before the change, and the next ship comes with its owner’s next turn', () => {
  const world = formed();
  hitShip(world);
  const [turns, lostAt] = [turnIn(world), world.ticks];
  expect(playUntil(turns, () => turns.seat === 1)).not.toContain('shipReady');
  expect(world.ticks - lostAt).toBeGreaterThanOrEqual(SHIP.explodeTicks);
  expect(world.step(IDLE_INPUT)[0].type).toBe('shipReady');
});

test('a rescued ship that stands in keeps the turn, as no ship is lost', () => {
  const world = formed();
  world.field.rescue = new RescuedShip(world.ship, { x: 100, y: 40 });
  hitShip(world);
  const turns = turnIn(world);
  expect(playUntil(turns, (events) => events.includes('shipReady'))).not.toContain('turnCalled');
  expect(world.lives).toBe(SHIP.lives);
});

test('when one is out, the other plays on through a lost ship', () => {
  const world = formed();
  hitShip(world);
  const turns = turnIn(world);
  turns.waiting.step({ ...IDLE_INPUT, endRun: true });
  expect(playUntil(turns, (events) => events.includes('shipReady'))).not.toContain('turnCalled');
});
