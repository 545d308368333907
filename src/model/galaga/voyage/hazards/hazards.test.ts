import { describe, expect, it } from 'vitest';
import { Random } from '../../../core/Random';
import { createFighter } from '../../fighters/createFighter';
import { GalagaWorld } from '../../GalagaWorld';
import { EnemyShot } from '../../shots/EnemyShot';
import { DOWN } from '../../space';
import { destroy, ofKind, only, play, SAFE, shoot, step, until } from '../../testing/play';
import { dummy, practice, range, tap } from '../../testing/voyages';
import { SECTOR_IDS, SECTORS } from '../sectors';
import { DARKNESS, TIDE, WALLS } from '../tuning';
import { createHazard, type AnyHazard } from './createHazard';
import type { HazardKind } from './Hazard';
import { Rock } from './Rock';

function under<Kind extends HazardKind>(kind: Kind) {
  const world = range();
  const hazard = createHazard(kind, new Random(1)) as Extract<AnyHazard, { kind: Kind }>;
  world.field.setHazard(hazard);
  return { world, hazard };
}

function dropPellet({ field }: GalagaWorld, x: number, y: number) {
  const pellet = new EnemyShot('pellet', { x, y }, DOWN, 2);
  field.enemyShots.push(pellet);
  return pellet;
}

it('each sector has a hazard of its own', () => {
  expect(new Set(SECTOR_IDS.map((sector) => practice(sector).field.hazard!.kind)).size).toBe(8);
});

it.each(SECTOR_IDS)('in %s, waiting earns nothing, and a save plays on as the run would', (sector) => {
  const world = practice(sector);
  play(world, 900, SAFE);
  const restored = GalagaWorld.restore(JSON.parse(JSON.stringify(world.snapshot())));
  expect(play(restored, 300, SAFE)).toEqual(play(world, 300, SAFE));
  expect([world.score, world.field.hazard!.kind]).toEqual([0, SECTORS[sector].hazard]);
});

describe('lenses', () => {
  it('split a shot that passes through one in three, and leave others alone', () => {
    const { world, hazard } = under('lenses');
    expect(only(tap(world), 'shotSplit')).toEqual([]);
    world.ship.steerTo(hazard.places[0]!.x);
    step(world, { fire: true });
    play(world, 16);
    expect(world.field.bullets.map(({ heading }) => Math.sign(heading.x))).toEqual([0, -1, 1]);
  });
});

describe('rocks', () => {
  it('stop both sides’ shots, and break for no points', () => {
    const { world, hazard } = under('rocks');
    hazard.rocks = [new Rock({ x: world.ship.x, y: 180 }, 12, 2, 0)];
    const fighter = dummy(world);
    dropPellet(world, world.ship.x, 150);
    expect(only([...tap(world), ...tap(world)], 'rockBroken')).toHaveLength(1);
    expect([fighter.health, world.lives, world.score, world.field.enemyShots]).toEqual([1, 3, 0, []]);
    expect(only(tap(world), 'fighterDestroyed')).toHaveLength(1);
  });
});

describe('a convoy', () => {
  const clearStage = (world: GalagaWorld) => {
    world.campaign.stage.isBeaten = () => true;
    return step(world, SAFE);
  };

  it('loses a freighter to two torpedoes, and is paid for those that are left', () => {
    const { world, hazard } = under('convoy');
    dummy(world);
    until(world, () => hazard.freighters.length === 2);
    expect(world.field.enemyShots.filter(({ kind }) => kind === 'pellet')).toHaveLength(3);
    clearStage(world);
    expect([world.score, world.ship.shield]).toEqual([3000, null]);
  });

  it('is kept whole by shooting the torpedoes, which pay nothing, and then sends a shield', () => {
    const { world } = under('convoy');
    dummy(world, { y: 40 });
    for (let torpedo = 0; torpedo < 5; torpedo++) {
      until(world, () => world.field.enemyShots.some(({ y }) => y > 100));
      shoot(world, world.field.enemyShots[0]!);
    }
    expect(world.score).toBe(0);
    expect(only(clearStage(world), 'freighterSaved')).toHaveLength(3);
    expect([world.score, world.ship.shield?.hitsLeft]).toEqual([4500, 3]);
  });
});

describe('darkness', () => {
  it('hides all but what is near the ship or a shot, whose light fades', () => {
    const { world, hazard } = under('darkness');
    const places = [
      { x: 112, y: 220 },
      { x: 112, y: 60 },
      { x: 20, y: 60 },
    ];
    const seen = () => places.map((place) => hazard.shows(place));
    step(world);
    expect(seen()).toEqual([true, false, false]);
    tap(world);
    expect(seen()).toEqual([true, true, false]);
    play(world, DARKNESS.fadeTicks);
    expect(seen()).toEqual([true, false, false]);
  });
});

describe('merging', () => {
  function pairingOff() {
    const { world, hazard } = under('merging');
    for (const column of [3, 5]) world.field.addFighter(createFighter('blue', { row: 4, column }));
    until(world, () => hazard.pairs.length > 0);
    return world;
  }

  it('makes two neighbours one brute, which dives at once and pays no more than they would', () => {
    const world = pairingOff();
    until(world, () => world.field.fighters.length === 1);
    const [brute] = ofKind(world, 'brute');
    expect([brute!.health, brute!.state.name]).toEqual([5, 'diving']);
    destroy(world, brute!);
    expect(world.score).toBe(100);
  });

  it('is stopped by shooting either', () => {
    const world = pairingOff();
    destroy(world, world.field.fighters[0]!);
    play(world, 200, SAFE);
    expect(world.field.fighters).toMatchObject([{ kind: 'blue', state: { name: 'formation' } }]);
  });
});

describe('a flare', () => {
  it.each([
    [0, 2],
    [-1, 3],
    [1, 3],
  ])('is marked first; a ship that then steers %i has %i lives left', (move, lives) => {
    const { world, hazard } = under('flares');
    until(world, () => hazard.lane);
    // A third of a second goes on noticing it.
    play(world, 20);
    until(world, () => hazard.lane === null, { move });
    expect(world.lives).toBe(lives);
  });

  it('burns up enemy shots', () => {
    const { world, hazard } = under('flares');
    until(world, () => hazard.ticksToBurn === 0);
    dropPellet(world, hazard.lane!.from.x, 100);
    expect(only(step(world, SAFE), 'enemyShotDestroyed')).toHaveLength(1);
  });
});

describe('a tide', () => {
  it.each([
    [1 / 4, 1],
    [3 / 4, -1],
  ])('at %f of its swing draws the ship and both sides’ shots toward side %i', (share, side) => {
    const { world } = under('tide');
    play(world, share * TIDE.swingTicks);
    const { x } = world.ship;
    const pellet = dropPellet(world, 112, 20);
    step(world, { fire: true });
    play(world, 20);
    const drifts = [world.ship.x - x, pellet.x - 112, world.field.bullets[0]!.heading.x];
    expect(drifts.map(Math.sign)).toEqual([side, side, side]);
    const before = world.ship.x;
    step(world, { move: -side });
    expect(Math.sign(world.ship.x - before)).toBe(-side);
  });
});

describe('walls', () => {
  it('push a ship before them unharmed, and draw back when the stage is over', () => {
    const { world, hazard } = under('walls');
    play(world, WALLS.breathTicks / 2, { move: -1 });
    expect([Math.round(world.ship.x), world.lives]).toEqual([WALLS.mostPx + 8, 3]);
    hazard.settle(world.field);
    play(world, 60, { move: -1 });
    expect(world.ship.x).toBe(8);
  });
});
