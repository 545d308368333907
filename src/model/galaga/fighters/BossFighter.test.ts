import { describe, expect, it } from 'vitest';
import type { GalagaWorld } from '../GalagaWorld';
import {
  destroy,
  formed,
  hitShip,
  keepOnly,
  ofKind,
  only,
  play,
  SAFE,
  step,
  toward,
  until,
  waitFor,
  worthOf,
} from '../testing/play';

/** A boss with its beam fully down on a ship that has so far been invincible, in an otherwise quiet sky. */
function underBeam(stage = 1) {
  const world = formed(stage);
  const boss = waitFor(world, (fighter) => fighter.is('beaming'));
  until(world, () => world.beam?.reach === 1);
  world.field.enemyShots = [];
  keepOnly(
    world,
    world.field.fighters.filter((fighter) => fighter === boss || !fighter.isFlying),
  );
  return { world, boss };
}

/** A captor at rest in the formation, and the next ship in play. */
function captured(stage = 1) {
  const { world, boss } = underBeam(stage);
  until(world, () => world.lives === 2, {});
  until(world, () => world.ship.is('flying'));
  return { world, boss, captive: world.field.captive! };
}

function rescuing() {
  const { world, boss, captive } = captured();
  until(world, () => boss.is('diving') && boss.y > 150);
  keepOnly(
    world,
    world.field.fighters.filter((other) => other === boss || other === captive || !other.isFlying),
  );
  const events = destroy(world, boss);
  world.field.enemyShots = [];
  return { world, events };
}

function dual() {
  const { world } = rescuing();
  until(world, () => world.ship.isDual);
  return world;
}

function nextBossSorties(world: GalagaWorld, count: number) {
  return Array.from({ length: count }, () => {
    step(world, SAFE);
    const boss = waitFor(
      world,
      (other) => other.kind === 'boss' && other.is('diving', 'stalking') && other.stateTicks === 0,
    );
    return boss.state.name;
  });
}

describe('the tractor beam', () => {
  it('comes with every second boss sortie', () => {
    expect(nextBossSorties(formed(), 4)).toEqual(['diving', 'stalking', 'diving', 'stalking']);
  });

  it('does not come while there is a captive', () => {
    expect(nextBossSorties(captured().world, 4)).not.toContain('stalking');
  });

  it('does not come while there is a dual ship', () => {
    expect(nextBossSorties(dual(), 4)).not.toContain('stalking');
  });

  it('misses a ship that stands aside, and closes', () => {
    const { world, boss } = underBeam();
    until(world, () => world.ship.x > boss.x + 23, { ...SAFE, move: 1 });
    expect(only(step(world), 'shipCaught')).toEqual([]);
    until(world, () => boss.is('formation'));
    expect(world).toMatchObject({ lives: 3, beam: null });
  });

  it('is called off if the ship is lost before it opens', () => {
    const world = formed();
    waitFor(world, (fighter) => fighter.is('stalking'));
    hitShip(world);
    expect(
      only(
        until(world, () => world.ship.isVisible),
        'beamOpened',
      ),
    ).toEqual([]);
  });
});

describe('capture', () => {
  it('lifts the ship, costs a life, and leaves the captive riding above its captor', () => {
    const { world, boss } = underBeam();
    expect(only(step(world), 'shipCaught')).toHaveLength(1);
    expect(
      only(
        until(world, () => world.lives === 2, { move: 1 }),
        'shipCaptured',
      ),
    ).toHaveLength(1);
    expect(world.banner).toMatchObject({ name: 'captured' });
    until(world, () => world.ship.is('ready'));
    expect(world.field.captive!.position).toEqual({ x: boss.x, y: boss.y - 16 });
  });

  it('on the last life ends the game', () => {
    const { world } = underBeam();
    world.ship.player.lives = 1;
    until(world, () => world.outcome === 'lost', {});
    expect(world.summary.reason).toBe('Your last ship was captured.');
  });

  it('the rising ship can still fire, and killing the boss frees it', () => {
    const { world, boss } = underBeam();
    step(world);
    const isFacingBoss = () => world.ship.heading.y < -0.95;
    const events = until(
      world,
      () => boss.health === 0,
      () => ({ fire: isFacingBoss() }),
    );
    expect(only(events, 'shipReleased')).toHaveLength(1);
    until(world, () => world.ship.is('flying'));
    expect(world).toMatchObject({ lives: 3, ship: { y: 262, heading: { x: 0, y: -1 } } });
    expect(world.field.captive).toBeUndefined();
  });

  it('kill the captor while it dives: the captive docks as a dual ship', () => {
    const { world, events } = rescuing();
    expect(only(events, 'rescueStarted')).toHaveLength(1);
    const docking = until(world, () => world.ship.isDual, { move: 1 });
    expect(only(docking, 'shipDocked')).toHaveLength(1);
    expect(only(docking, 'diveStarted')).toEqual([]);
    expect(world.ship.hulls.map(({ x }) => x)).toEqual([200, 216]);
    expect(world.lives).toBe(2);
  });

  it('both halves of a dual ship fire, two shots each', () => {
    const world = dual();
    keepOnly(world, ofKind(world, 'boss').slice(0, 1));
    until(world, () => world.ship.x === 16, { ...SAFE, move: -1 });
    play(world, 25, { ...SAFE, fire: true });
    expect(world.field.bullets.map(({ x }) => Math.round(x))).toEqual([8, 24, 8, 24]);
  });

  it.each([0, 1])('a hit on half %i removes that half and costs no life', (half) => {
    const world = dual();
    const { hulls } = world.ship;
    expect(only(hitShip(world, hulls[half]), 'halfDestroyed')).toMatchObject([
      { position: { x: hulls[half]!.x } },
    ]);
    expect(world).toMatchObject({ lives: 2, ship: { isDual: false, x: hulls[1 - half]!.x } });
  });

  it('kill the captor in formation: the captive attacks once, leaves, and returns with the next ordinary stage', () => {
    const { world, boss, captive } = captured(2);
    destroy(world, boss);
    expect(world.field.rescue).toBeNull();
    const dives = only(
      until(world, () => world.field.captive === undefined),
      'diveStarted',
    );
    expect(dives.filter(({ kind }) => kind === 'captive')).toHaveLength(1);
    expect(captive.y).toBeGreaterThan(288);
    expect(nextBossSorties(world, 2)).not.toContain('stalking');

    keepOnly(world, []);
    waitFor(world, ({ kind }) => kind === 'captive');
    expect(world.level).toBe(4);
    expect(world.field.captive!.captor!.kind).toBe('boss');
  });

  it('shoot the captive in formation: it pays 500 and is gone', () => {
    const { world, boss, captive } = captured();
    expect(worthOf(world, captive)).toBe(500);
    destroy(world, boss);
    expect(world.field).toMatchObject({ captive: undefined, rescue: null, ownerOfCaptiveAway: null });
  });

  it('shoot the captive in flight: it pays 1,000', () => {
    const { world, boss, captive } = captured();
    until(world, () => boss.is('diving') && boss.y > 190);
    keepOnly(world, [boss, captive]);
    expect(worthOf(world, captive)).toBe(1000);
  });

  it('die during a rescue: the rescued ship becomes yours at no cost, even on the last life', () => {
    const { world } = rescuing();
    world.ship.player.lives = 1;
    expect(only(hitShip(world), 'shipDestroyed')).toHaveLength(1);
    until(world, () => world.ship.is('flying'), {});
    expect(world).toMatchObject({
      lives: 1,
      outcome: 'playing',
      ship: { isDual: false },
      field: { rescue: null },
    });
  });

  it('a captive freed while there is no ship waits, and docks with the next', () => {
    const { world, boss } = underBeam();
    until(world, () => world.lives === 2, {});
    until(world, () => world.field.captive!.y < boss.y - 14);
    destroy(world, boss);
    until(
      world,
      () => world.ship.isDual,
      () => ({ ...SAFE, move: toward(world, 60) }),
    );
    expect(world.lives).toBe(2);
  });
});
