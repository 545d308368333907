import { describe, expect, it } from 'vitest';
import { GalagaWorld } from '../GalagaWorld';
import {
  collect,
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
} from '../testing/play';
import { SHIP } from '../tuning';

const arcade = (seed = 1) => formed(1, 'arcade', seed);

describe('power-ups', () => {
  it('are dropped by marked fighters, and fall until they are caught', () => {
    const world = arcade();
    const carrier = world.field.fighters.find(({ cargo }) => cargo !== null)!;
    expect(only(destroy(world, carrier), 'powerUpDropped')).toMatchObject([{ kind: carrier.cargo }]);
    const events = until(
      world,
      () => world.field.powerUps.length === 0,
      () => ({ ...SAFE, move: toward(world, carrier.x) }),
    );
    expect(only(events, 'powerUpCollected')).toMatchObject([{ kind: carrier.cargo }]);
    expect(world.score).toBe(carrier.points);
  });

  it('come in five kinds, and never in classic', () => {
    const cargoes = (world: GalagaWorld) => world.field.fighters.flatMap(({ cargo }) => cargo ?? []);
    const kinds = new Set([1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => cargoes(arcade(seed))));
    expect([...kinds].sort()).toEqual(['bomb', 'pierce', 'rapid', 'shield', 'spread']);
    expect(cargoes(formed())).toEqual([]);
  });

  it('do not run down between stages', () => {
    const world = new GalagaWorld(1, 'arcade');
    collect(world, 'rapid');
    play(world, 60);
    expect(world.ship.gun.weaponTicksLeft).toBe(720);
  });
});

describe('the shield', () => {
  it('takes three hits, weakening with each', () => {
    const world = arcade();
    collect(world, 'shield');
    const strengths = [1, 2, 3].map(() => {
      expect(only(hitShip(world), 'shieldHit')).toHaveLength(1);
      play(world, SHIP.graceTicks, SAFE);
      return world.ship.shield?.strength;
    });
    expect([strengths, world.lives]).toEqual([[2, 1, undefined], 3]);
    hitShip(world);
    expect(world.lives).toBe(2);
  });

  it('loses one hit, not three, to shots that arrive together', () => {
    const world = arcade();
    collect(world, 'shield');
    for (let shot = 0; shot < 3; shot++) hitShip(world);
    expect(world.ship.shield!.hitsLeft).toBe(2);
  });

  it('lasts 12 s, weakening as it goes', () => {
    const world = arcade();
    collect(world, 'shield');
    const strengths = [1, 240, 240, 237].map(
      (ticks) => (play(world, ticks, SAFE), world.ship.shield?.strength),
    );
    expect(strengths).toEqual([3, 2, 1, 1]);
    expect(only(step(world, SAFE), 'shieldLost')).toHaveLength(1);
  });
});

describe('the bomb', () => {
  it('flies up and takes out a cluster', () => {
    const world = arcade();
    step(world, { bomb: true });
    const events = until(world, () => world.field.bombs.length === 0);
    expect(only(events, 'bombExploded')).toHaveLength(1);
    expect(only(events, 'fighterDestroyed').length).toBeGreaterThanOrEqual(8);
  });

  it('goes off among the top rows if it meets nothing', () => {
    const world = new GalagaWorld(1, 'arcade');
    step(world, { bomb: true });
    expect(only(play(world, 60), 'bombExploded')[0]!.position.y).toBeCloseTo(64, -1);
  });

  it('you start with one and carry three', () => {
    const world = new GalagaWorld(1, 'arcade');
    expect(only(play(world, 2, { bomb: true }), 'bombLaunched')).toHaveLength(1);
    expect(step(world, { bomb: true })).toEqual([{ type: 'bombRefused' }]);
    expect([1, 2, 3, 4].map(() => (collect(world, 'bomb'), world.ship.bombsLeft))).toEqual([1, 2, 3, 3]);
  });

  it('does not exist in classic', () => {
    const world = new GalagaWorld(1, 'classic');
    step(world);
    expect([world.ship.bombsLeft, step(world, { bomb: true })]).toEqual([0, []]);
  });
});

describe('weapons', () => {
  const firing = (kind: 'rapid' | 'spread' | 'pierce') => {
    const world = new GalagaWorld(1, 'arcade');
    collect(world, kind);
    play(world, 40, { fire: true });
    return world.field.bullets;
  };

  it('rapid and spread lift the two-shot limit, and pierce does not', () => {
    expect([firing('rapid').length, firing('spread').length, firing('pierce').length]).toEqual([6, 9, 2]);
  });

  it('spread fires three ways', () => {
    expect(
      firing('spread')
        .slice(0, 3)
        .map(({ x }) => Math.sign(Math.round(x - 112))),
    ).toEqual([-1, 0, 1]);
  });

  it('a piercing shot hits each fighter in its way once, and counts as one hit', () => {
    const world = arcade();
    until(world, () => world.field.formation.motion === 'breathing');
    const column = world.field.fighters.filter((fighter) => fighter.slot!.column === 4 && !fighter.isFlying);
    keepOnly(world, [...column, ...ofKind(world, 'blue').filter(({ slot }) => slot!.column === 0)]);
    collect(world, 'pierce');
    world.ship.x = column[0]!.x;
    step(world, { ...SAFE, fire: true });
    until(world, () => {
      for (const fighter of column) fighter.enter({ name: 'formation' });
      return world.field.bullets.length === 0;
    });
    expect(column.map(({ hitsTaken }) => hitsTaken)).toEqual([1, 1, 1, 1, 1]);
    expect(world.field.stats).toMatchObject({ shots: 1, hits: 1 });
  });

  it('run out after 12 s', () => {
    const world = arcade();
    collect(world, 'spread');
    expect(only(play(world, 718, SAFE), 'weaponExpired')).toEqual([]);
    expect(only(step(world, SAFE), 'weaponExpired')).toHaveLength(1);
    expect(world.ship.gun.weapon).toBe('plain');
  });

  it('are lost with the ship, but bombs are kept', () => {
    const world = arcade();
    collect(world, 'rapid');
    hitShip(world);
    expect(world.ship).toMatchObject({ gun: { weapon: 'plain' }, bombsLeft: 1 });
  });
});
