import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RandomPilot } from '../core/RandomPilot';
import { seatPilots } from '../core/seatPilots';
import { zombieRules } from './rules';
import { only, play, put, quiet, quietForTwo, SAFE, step, until } from './testing/play';
import { ZombieWorld } from './ZombieWorld';

const [LEFT, RIGHT] = [{ move: { x: -1, y: 0 } }, { move: { x: 1, y: 0 } }];

/** Has a zombie take a player's last life, and gives that tick's events. */
function fell(world, player) {
  Object.assign(player, { lives: 1, safeTicks: 0 });
  put(world, 'normal', player.x + 5, player.y);
  return step(world);
}

describe('each has their own', () => {
  test('feet, guns, grenades and lives', () => {
    const { world, one, two } = quietForTwo();
    step(world, { ...LEFT, second: { ...RIGHT, gun: 'machineGun', grenade: true } });
    put(world, 'normal', -105);
    step(world);
    expect(
      [one, two].map(({ x, arsenal, grenades, lives }) => [x, arsenal.inHand.kind, grenades, lives]),
    ).toEqual([
      [-102, 'pistol', 1, 2],
      [102, 'machineGun', 0, 3],
    ]);
  });

  test.each([{ fire: true }, { grenade: true }])(
    'pay, for a kill by %j, and the score is the total',
    (attack) => {
      const { world, one, two } = quietForTwo();
      one.stats.earned = 7;
      put(world, 'strong', 210);
      const events = play(world, 120, { second: attack });
      expect([one.stats.cash, two.stats.cash, world.score]).toEqual([7, 10, 17]);
      expect(only(events, 'zombieKilled')[0].seat).toBe(1);
      expect(world.summary.seats.map(({ score, note }) => [score, note])).toEqual([
        [7, '0 kills, 0 pick-ups'],
        [10, '1 kill, 0 pick-ups'],
      ]);
    },
  );

  test('and neither can harm the other', () => {
    const { world, two } = quietForTwo();
    play(world, 90, { fire: true, grenade: true });
    expect(two.lives).toBe(3);
  });
});

describe('the dead', () => {
  test.each(['normal', 'spitter', 'miniBoss', 'bigBoss'])(
    'a %s goes for the nearer one who stands',
    (kind) => {
      const hurtSeat = (isSecondDown) => {
        const { world, two } = quietForTwo();
        if (isSecondDown) fell(world, two);
        put(world, kind, 30, 60);
        return only(play(world, 400), 'playerHurt')[0].seat ?? 0;
      };
      expect([hurtSeat(false), hurtSeat(true)]).toEqual([1, 0]);
    },
  );

  test('a slam hurts both who stand in its ring', () => {
    const { world, one, two } = quietForTwo();
    one.jumpTo({ x: 100, y: 20 });
    put(world, 'bigBoss', -60);
    until(world, () => two.lives < 3);
    expect(one.lives).toBe(2);
  });

  test.each(['survival', 'horde'])('in %s twice as many come, and bosses in pairs', (mode) => {
    const [forOne, forTwo] = [1, 2].map((seats) => {
      const world = new ZombieWorld(1, mode, undefined, seats);
      world.arena.ticks = 60 * 225;
      play(world, mode === 'horde' ? 30 : 360, SAFE);
      return world.arena.zombies.length + world.spawner.arrivals.length;
    });
    expect(forTwo / forOne).toBeCloseTo(2, 0);

    const world = new ZombieWorld(1, mode, undefined, 2);
    world.arena.ticks = 60 * (world.arena.mode.bosses.miniBoss.fromSeconds - 2) - 1;
    expect(only(step(world), 'bossComing')).toHaveLength(2);
  });
});

describe('a fallen player', () => {
  test('only crawls, cannot be hurt, and the run ends when the other falls too', () => {
    const { world, one, two } = quietForTwo();
    expect(only(fell(world, two), 'playerFell')).toMatchObject([{ seat: 1 }]);
    const events = play(world, 100, { second: { ...RIGHT, fire: true, grenade: true } });
    expect([events, two.x]).toEqual([[], expect.closeTo(140)]);
    put(world, 'normal', two.x);
    play(world, 5);
    expect([two.lives, world.outcome]).toEqual([0, 'playing']);
    expect(fell(world, one).map(({ type }) => type)).toEqual(['playerHurt', 'zombieSpent', 'gameOver']);
  });

  test('is up after 1.5 s of company, with one life and 2 s of safety; leaving undoes it by degrees', () => {
    const { world, one, two } = quietForTwo();
    fell(world, two);
    one.jumpTo({ x: 72, y: 0 });
    play(world, 60);
    one.jumpTo({ x: 71, y: 0 });
    play(world, 20);
    one.jumpTo({ x: 72, y: 0 });
    expect(until(world, () => two.isStanding)).toBe(50);
    expect([one.lives, two.lives, two.safeTicks, one.stats.pickUps]).toEqual([3, 1, 120, 1]);
  });

  test('costs a kit twice, then a life of the helper’s, but never their last', () => {
    const { world, one, two } = quietForTwo();
    one.jumpTo({ x: 75, y: 0 });
    const after = Array.from({ length: 5 }, () => {
      fell(world, two);
      play(world, 100);
      return [world.arena.firstAid.kits, one.lives, two.lives].join(' ');
    });
    expect(after).toEqual(['1 3 1', '0 3 1', '0 2 1', '0 1 1', '0 1 0']);
  });

  test.each([0, 1])('in seat %d is picked up by the autopilot', (seat) => {
    const { world } = quietForTwo();
    fell(world, world.arena.players[seat]);
    const pilot = zombieRules.createAutopilot(1 - seat);
    const hands = () => (seat === 0 ? { second: pilot.decide(world) } : pilot.decide(world));
    expect(only(play(world, 240, hands), 'pickedUp')).toHaveLength(1);
  });
});

describe('the camera in Horde', () => {
  test('lies between them, and the screen stops a walker without dragging the other', () => {
    const { world, one, two } = quietForTwo('horde');
    play(world, 400, { second: { move: { x: 1, y: 1 } } });
    expect([one.position, two.position, world.arena.camera]).toEqual([
      { x: -100, y: 0 },
      { x: 300, y: 260 },
      { x: 100, y: 130 },
    ]);
  });

  test('follows the one who stands, whom the fallen cannot hold back', () => {
    const { world, one, two } = quietForTwo('horde');
    fell(world, one);
    play(world, 300, { ...LEFT, second: RIGHT });
    expect([two.x, world.arena.camera.x, one.x]).toEqual([700, 700, 498]);
  });

  test('never loses either, however they walk, fall and get up', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { world } = quietForTwo('horde');
      const { arena } = world;
      const pilot = seatPilots(2, (seat) => new RandomPilot(zombieRules, seed + seat));
      const feet = ({ move }) => ({ move });
      let furthest = 0;
      for (let tick = 0; tick < 1500; tick++) {
        if (tick % 500 === 400 && arena.players.every(({ isStanding }) => isStanding))
          fell(world, arena.players[seed % 2]);
        const input = pilot.decide(world);
        step(world, { ...feet(input), second: feet(input.second) });
        for (const { x, y } of arena.players)
          furthest = Math.max(
            furthest,
            Math.abs(x - arena.camera.x) / 240,
            Math.abs(y - arena.camera.y) / 180,
          );
      }
      expect(furthest).toBeLessThan(1);
    });
    fc.assert(property, { seed: 1, numRuns: 4 });
  });

  test('Survival, which does not scroll, lets them stand at opposite ends', () => {
    const { world, one, two } = quietForTwo();
    play(world, 100, { ...LEFT, second: RIGHT });
    expect([one.x, two.x]).toEqual([-228, 228]);
  });
});

describe('a gun that aims itself', () => {
  const AUTO = { ...SAFE, aim: { by: 'auto', x: 0, y: 0 } };

  test('takes half a second to swing round to the nearest zombie, and a grenade lands on that', () => {
    const world = quiet();
    put(world, 'strong', 150);
    const nearest = put(world, 'strong', -100);
    expect([30, 31]).toContain(until(world, () => world.player.heading.x === -1, AUTO));
    expect(world.player.reachPx).toBeCloseTo(-nearest.previousX);
  });

  test('sees 160 px, and with nothing in sight faces the way that the player walks', () => {
    const world = quiet();
    put(world, 'strong', 200);
    play(world, 20, { ...AUTO, move: { x: 0, y: 1 } });
    expect(world.player.heading).toEqual({ x: 0, y: 1 });
  });
});
