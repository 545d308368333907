import { describe, expect, it } from 'vitest';
import { GalagaWorld } from '../GalagaWorld';
import { destroy, formed, hitShip, ofKind, only, play, SAFE, step, until, waitFor } from '../testing/play';
import { SHIP } from '../tuning';

describe('the ship', () => {
  it('moves left and right along the bottom at 1.5, and stops at the edges', () => {
    const world = new GalagaWorld(1, 'classic');
    play(world, 10, { move: 1 });
    expect(world.ship.position).toEqual({ x: 127, y: SHIP.y });
    step(world, { move: -0.5 });
    expect(world.ship.x).toBe(126.25);
    play(world, 100, { move: -1 });
    expect(world.ship.x).toBe(8);
    play(world, 200, { move: 5, ...SAFE });
    expect(world.ship.x).toBe(216);
  });

  it('fires straight up at 6, also while it moves', () => {
    const world = new GalagaWorld(1, 'classic');
    step(world, { move: 1, fire: true });
    const [bullet] = world.field.bullets;
    const from = bullet!.position;
    play(world, 5, { move: 1 });
    expect(bullet!.x).toBeCloseTo(from.x);
    expect(bullet!.y).toBeCloseTo(from.y - 30);
    expect(world.ship.x).toBe(121);
  });

  it('has two shots in the air at most', () => {
    const world = new GalagaWorld(1, 'classic');
    const inAir = Array.from(
      { length: 100 },
      () => (step(world, { fire: true }), world.field.bullets.length),
    );
    expect(Math.max(...inAir)).toBe(2);
  });

  it('remembers a tap that comes while the gun is cooling', () => {
    const world = new GalagaWorld(1, 'classic');
    step(world, { fire: true });
    step(world);
    expect(only(step(world, { fire: true }), 'shotFired')).toHaveLength(0);
    expect(only(play(world, 60), 'shotFired')).toHaveLength(1);
  });

  it('fires no more once a held trigger is let go', () => {
    const world = new GalagaWorld(1, 'classic');
    play(world, 5, { fire: true });
    expect(only(play(world, 60), 'shotFired')).toHaveLength(0);
  });
});

describe('lives', () => {
  it('start at three, with the score at nothing', () => {
    expect(new GalagaWorld(1, 'arcade')).toMatchObject({ lives: 3, score: 0, level: 1, outcome: 'playing' });
  });

  it('a bullet that touches the ship costs a life, in an explosion', () => {
    const world = formed();
    expect(only(hitShip(world), 'shipDestroyed')).toEqual([
      { type: 'shipDestroyed', position: world.ship.position },
    ]);
    expect(world.lives).toBe(2);
    expect(world.ship).toMatchObject({ state: { name: 'exploding' }, isVisible: false });
  });

  it('a fighter that touches the ship costs a life, and ramming scores as a hit', () => {
    const world = formed();
    const diver = waitFor(world, (fighter) => fighter.is('diving') && fighter.kind === 'blue');
    diver.jumpTo(world.ship);
    expect(only(step(world), 'fighterDestroyed')).toMatchObject([{ kind: 'blue', points: 100 }]);
    expect(world).toMatchObject({ lives: 2, score: 100 });
  });

  it('an invincible ship comes to no harm', () => {
    const world = formed();
    hitShip(world, world.ship, SAFE);
    expect(world.lives).toBe(3);
  });

  it('while there is no ship, divers return and none launches; the new one appears under READY', () => {
    const world = formed();
    waitFor(world, (fighter) => fighter.is('diving'));
    step(world, { move: 1, ...SAFE });
    hitShip(world);
    const events = until(world, () => world.ship.isVisible, { fire: true });
    expect(world.field.fighters.every((fighter) => fighter.is('formation'))).toBe(true);
    expect(world).toMatchObject({ banner: { name: 'ready' }, ship: { x: 112 } });
    events.push(...play(world, SHIP.readyTicks - 1));
    expect(only(events, 'diveStarted')).toEqual([]);
    step(world);
    expect(world.banner).toBeNull();
  });

  it('extra ships come at 20,000, 70,000 and every 70,000 after', () => {
    const gains = (score: number) => {
      const world = formed();
      world.ship.player.score = score - 50;
      const events = destroy(world, ofKind(world, 'blue')[0]!);
      expect(only(events, 'extraShip')).toHaveLength(world.lives - 3);
      return world.lives - 3;
    };
    expect([19_990, 20_000, 40_000, 70_000, 90_000, 140_000, 210_000].map(gains)).toEqual([
      0, 1, 0, 1, 0, 1, 1,
    ]);
  });
});
