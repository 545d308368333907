import { describe, expect, it } from 'vitest';
import { Random } from '../../core/Random';
import { seatPilots } from '../../core/seatPilots';
import { joinInputs, SEATS } from '../../core/seats';
import { IDLE_INPUT } from '../GalagaInput';
import { GalagaWorld } from '../GalagaWorld';
import { rulesOfMode } from '../modes';
import { isInLane } from '../motherships/Attack';
import { galagaRules } from '../rules';
import { EnemyShot } from '../shots/EnemyShot';
import { DOWN } from '../space';
import {
  destroy,
  formed,
  hitShip,
  keepOnly,
  ofKind,
  only,
  play,
  SAFE,
  shoot,
  step,
  until,
  waitFor,
} from '../testing/play';
import { PowerUp } from './PowerUp';
import { Team } from './Team';

const both = (first: object, second: object) =>
  joinInputs([
    { ...IDLE_INPUT, ...first },
    { ...IDLE_INPUT, ...second },
  ]);
const each = (world: GalagaWorld, key: string) => world.ships.map(({ player }) => player[key]);
const fresh = (stage = 1) => new GalagaWorld(1, 'arcade', stage, 2);

/** Two ships under a full swarm, with nothing on its way down. */
function battle() {
  const world = formed(1, 'arcade', 1, 2);
  keepOnly(
    world,
    world.field.fighters.filter(({ isFlying }) => !isFlying),
  );
  world.field.enemyShots = [];
  return world;
}

/** A boss has carried this seat's ship home. */
function captured(seat: 0 | 1, lives = 3) {
  const world = battle();
  const [owner, partner] = [world.ships[seat]!, world.ships[1 - seat]!];
  owner.player.lives = lives;
  partner.graceTicksLeft = 10_000;
  const boss = ofKind(world, 'boss')[0]!;
  boss.launchToCapture(world.field, owner);
  until(world, () => world.beam?.reach === 1);
  owner.graceTicksLeft = 2;
  step(world);
  until(world, () => world.field.captive !== undefined && world.field.captive.y < boss.y - 14);
  return { world, boss, owner, partner };
}

describe('two ships', () => {
  it('start apart, and each answers to its own seat', () => {
    const world = fresh();
    play(world, 10, both({ move: -1 }, { move: 1 }));
    step(world, both({}, { bomb: true }));
    expect(world.ships.map(({ x, bombsLeft }) => [x, bombsLeft])).toEqual([
      [61, 1],
      [163, 0],
    ]);
  });

  it('have two shots in the air each', () => {
    const world = fresh();
    play(world, 35, both({ fire: true }, { fire: true }));
    expect(world.field.bullets.map(({ owner }) => owner.player.seat)).toEqual([0, 1, 0, 1]);
  });

  it('are each paid for their own kills, and earn their own extra ships', () => {
    const world = battle();
    world.ships[1]!.player.score = 19_950;
    const blue = ofKind(world, 'blue').find((fighter) => fighter.is('formation'))!;
    const events = shoot(world, blue, SAFE, world.ships[1]);
    expect(only(events, 'extraShip')).toEqual([{ type: 'extraShip', seat: 1 }]);
    destroy(world, ofKind(world, 'boss')[0]!);
    expect([world.score, each(world, 'lives')]).toEqual([20_150, [3, 4]]);
    expect(world.summary.seats).toEqual([
      { score: 150, note: '1 kill', isWinner: false },
      { score: 20_000, note: '1 kill', isWinner: false },
    ]);
  });

  it('are paid for what their own bombs destroy', () => {
    const world = battle();
    world.ships[1]!.x = ofKind(world, 'boss')[0]!.x;
    step(world, both(SAFE, { bomb: true }));
    until(world, () => world.field.bombs.length === 0);
    expect(each(world, 'score').map(Math.sign)).toEqual([0, 1]);
  });

  it('share a challenge stage’s bonus', () => {
    const world = fresh(3);
    destroy(
      world,
      waitFor(world, ({ y }) => y > 50),
    );
    until(world, () => world.banner?.name === 'results');
    expect(each(world, 'score')).toEqual([150, 50]);
  });

  it('are sent a weapon each in a swarm, and one that both touch goes to the nearer', () => {
    const world = formed(1, 'arcade', 1, 2);
    expect(
      world.field.fighters.filter(({ cargo }) => /rapid|spread|pierce/.test(String(cargo))),
    ).toHaveLength(2);
    world.ships[1]!.x = world.ship.x + 6;
    world.field.powerUps.push(new PowerUp('rapid', world.ships[1]!));
    step(world, SAFE);
    expect(world.ships.map(({ gun }) => gun.weapon)).toEqual(['plain', 'rapid']);
  });

  it('leave no mark on a run for one', () => {
    const world = new GalagaWorld(1, 'arcade');
    expect(only(step(world, both({ fire: true }, { fire: true })), 'shotFired')).toEqual([
      { type: 'shotFired', position: { x: 112, y: 262 }, weapon: 'plain' },
    ]);
    expect(world.summary).not.toHaveProperty('seats');
  });
});

describe('the enemy', () => {
  it('gives each kind of threat to each ship in turn, and the first to either', () => {
    const firsts = [1, 2, 3, 4, 5, 6].map((seed) => {
      const team = new Team(rulesOfMode('arcade'), { crafts: ['dart', 'dart'], lives: 3 }, new Random(seed));
      const seats = ['boss', 'red', 'boss', 'red', 'boss'].map(
        (threat) => team.nextTarget(threat).player.seat,
      );
      expect(seats.slice(2)).toEqual([1 - seats[0]!, 1 - seats[1]!, seats[0]]);
      return seats[0];
    });
    expect(new Set(firsts)).toEqual(new Set(SEATS));
  });

  it('dives twice as thickly at two ships as at one', () => {
    const mostDivers = (world: GalagaWorld) =>
      Math.max(
        ...Array.from({ length: 400 }, () => {
          step(world, SAFE);
          return world.field.fighters.filter(({ isAttacking }) => isAttacking).length;
        }),
      );
    const [pair, alone] = [formed(1, 'arcade', 1, 2), fresh()];
    until(alone, () => alone.field.fighters.length === 40);
    alone.ship.player.lives = 1;
    hitShip(alone);
    play(alone, 400, SAFE);
    expect([mostDivers(pair), mostDivers(alone)]).toEqual([4, 2]);
  });

  it('is as fast on stage 6 as it is for one on stage 9', () => {
    const speedIn = ({ field }: GalagaWorld) => field.difficulty.divePxPerTick;
    expect(speedIn(fresh(6))).toBe(speedIn(new GalagaWorld(1, 'arcade', 9)));
  });

  it('sends a tougher mothership, whose laser takes the ships in turn', () => {
    const world = fresh(16);
    const aimedAt: number[] = [];
    while (aimedAt.length < 2) {
      if (!only(step(world, SAFE), 'attackSignalled').some(({ attack }) => attack === 'gaze')) continue;
      aimedAt.push(world.ships.findIndex((ship) => isInLane(ship, world.field.mothership!.warnings[0]!)));
    }
    expect(new Set(aimedAt)).toEqual(new Set(SEATS));
    expect(world.field.mothership!.maxHealth).toBe(108);
  });

  it('leaves an opening in a barrage within reach of each ship', () => {
    const world = fresh(10);
    until(world, () => world.field.mothership, both({ ...SAFE, move: -1 }, { move: 1 }));
    for (const turret of world.field.mothership!.parts) turret.wreck();
    until(world, () => world.field.mothership!.attack?.kind === 'barrage');
    const { lanes } = world.field.mothership!.attack!;
    const landingsX = lanes.map(({ from, heading }) =>
      Math.round(from.x + (heading.x * (262 - from.y)) / heading.y),
    );
    const gapsX = Array.from({ length: 14 }, (_, index) => 8 + 16 * index).filter(
      (x) => !landingsX.includes(x),
    );
    for (const ship of world.ships)
      expect(Math.min(...gapsX.map((x) => Math.abs(x - ship.x)))).toBeLessThanOrEqual(80);
  });
});

describe('a lost ship', () => {
  it('costs only its own player, and is followed at once by a safe one, under fire and under no banner', () => {
    const world = battle();
    const ship = world.ships[1]!;
    world.field.enemyShots.push(new EnemyShot('pellet', { x: 5, y: 20 }, DOWN, 0));
    hitShip(world, ship);
    play(world, 81, SAFE);
    expect([ship.state.name, ship.x, world.field.isCalm, world.banner]).toEqual(['ready', 148, false, null]);
    hitShip(world, ship);
    expect(each(world, 'lives')).toEqual([3, 2]);
  });

  it('brings no banner while the partner is in a beam', () => {
    const world = battle();
    ofKind(world, 'boss')[0]!.launchToCapture(world.field, world.ship);
    until(world, () => world.beam?.reach === 1);
    hitShip(world, world.ships[1]);
    play(world, 81, SAFE);
    expect([...world.ships.map(({ state }) => state.name), world.banner]).toEqual(['rising', 'ready', null]);
  });

  it('waits for calm when both are lost, and then both come', () => {
    const world = battle();
    world.field.enemyShots.push(new EnemyShot('pellet', { x: 5, y: 20 }, DOWN, 1));
    for (const ship of world.ships) hitShip(world, ship);
    until(world, () => world.ships.some(({ isVisible }) => isVisible));
    expect([world.field.isCalm, ...world.ships.map(({ state }) => state.name)]).toEqual([
      true,
      'ready',
      'ready',
    ]);
  });
});

describe('a player who is out', () => {
  const firstOut = () => {
    const world = battle();
    world.ship.player.lives = 1;
    hitShip(world);
    return world;
  };

  it('is back with one ship once their partner has held on for 15 s, and for 5 s more the next time', () => {
    const world = firstOut();
    const waits = [1, 2].map(() => {
      until(world, () => world.ship.is('absent'));
      const since = world.ticks;
      expect(
        only(
          until(world, () => world.ship.isVisible),
          'playerBack',
        ),
      ).toMatchObject([{ seat: 0 }]);
      const ticks = world.ticks - since;
      expect(each(world, 'lives')).toEqual([1, 3]);
      until(world, () => world.ship.is('flying'));
      hitShip(world);
      return ticks;
    });
    expect(waits).toEqual([900, 1200]);
  });

  it('is back as soon as the stage is cleared', () => {
    const world = firstOut();
    keepOnly(world, []);
    play(world, 82, SAFE);
    expect([world.ship.state.name, each(world, 'lives')]).toEqual(['ready', [1, 3]]);
  });

  it('ends the run only if the other is out too', () => {
    const world = firstOut();
    expect(world.outcome).toBe('playing');
    world.ships[1]!.player.lives = 1;
    hitShip(world, world.ships[1]);
    expect([world.outcome, world.summary.reason]).toEqual(['lost', 'You were both out of ships.']);
  });
});

describe.each(SEATS)('seat %i’s captured ship', (seat) => {
  it('won back by the partner, docks with its owner; the rescuer gets 2,000 and a shield', () => {
    const { world, boss, owner, partner } = captured(seat);
    destroy(world, boss, SAFE, partner);
    expect([partner.player.score, partner.shield?.hitsLeft]).toEqual([2400, 3]);
    until(world, () => world.field.rescue === null);
    expect([owner.isDual, owner.player.lives, partner.isDual]).toEqual([true, 2, false]);
    expect(world.summary.seats![1 - seat]!.note).toBe('1 kill, 1 rescue');
  });

  it('won back by its owner, pays no bonus', () => {
    const { world, boss, owner } = captured(seat);
    destroy(world, boss, SAFE, owner);
    expect(world.score).toBe(400);
  });

  it('if it was their last, is their way back in, even if the rescuer then falls', () => {
    const { world, boss, owner, partner } = captured(seat, 1);
    expect([owner.player.isOut, world.outcome]).toEqual([true, 'playing']);
    destroy(world, boss, SAFE, partner);
    Object.assign(partner, { graceTicksLeft: 0, shield: null }).player.lives = 1;
    hitShip(world, partner);
    expect([partner.player.isOut, world.outcome]).toEqual([true, 'playing']);
    until(world, () => owner.isVisible);
    expect([owner.isDual, owner.player.lives, world.field.rescue]).toEqual([false, 1, null]);
  });

  it('does not stand in for the partner’s lost ship', () => {
    const { world, boss, owner, partner } = captured(seat);
    destroy(world, boss, SAFE, owner);
    partner.graceTicksLeft = 0;
    hitShip(world, partner);
    expect([partner.player.lives, world.field.rescue!.purpose]).toEqual([2, 'dock']);
  });

  it('cannot be shot by the partner', () => {
    const { world, partner } = captured(seat);
    const captive = world.field.captive!;
    shoot(world, { x: captive.x, y: captive.y - 3 }, SAFE, partner);
    expect(captive.health).toBe(1);
  });
});

it('a beam leaves a dual ship alone, and takes the single one beside it', () => {
  const world = battle();
  world.ships[1]!.x = world.ship.x + 12;
  world.ship.hullCount = 2;
  ofKind(world, 'boss')[0]!.launchToCapture(world.field, world.ship);
  until(world, () => world.beam?.reach === 1);
  expect(only(step(world), 'shipCaught')).toMatchObject([{ seat: 1 }]);
});

it('two autopilots both score, and seldom fly in the same spot', () => {
  // On stage 1 they would wait for a beam, which cannot take a ship that is invincible.
  const world = fresh(2);
  const pilots = seatPilots(2, (seat) => galagaRules.createAutopilot(seat));
  let crowdedTicks = 0;
  until(
    world,
    () => world.level > 4,
    () => {
      if (Math.abs(world.ship.x - world.ships[1]!.x) < 12) crowdedTicks++;
      return { ...pilots.decide(world), ...SAFE };
    },
  );
  expect(Math.min(...each(world, 'kills'))).toBeGreaterThan(0.3 * world.field.stats.fightersDestroyed);
  expect(crowdedTicks).toBeLessThan(world.ticks / 10);
});
