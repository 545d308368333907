import { describe, expect, it } from 'vitest';
import { GalagaWorld } from '../GalagaWorld';
import type { FighterKind } from '../kinds';
import {
  formed,
  keepOnly,
  ofKind,
  only,
  play,
  SAFE,
  shoot,
  step,
  toward,
  until,
  waitFor,
  worthOf,
} from '../testing/play';
import { dummy } from '../testing/voyages';
import { MINE, MISSILE } from '../tuning';

describe('points', () => {
  it.each([
    ['blue', 50],
    ['red', 80],
    ['boss', 150],
  ] as const)('a %s in formation pays %i', (kind, points) => {
    const world = formed();
    expect(worthOf(world, ofKind(world, kind)[0]!)).toBe(points);
  });

  it.each([
    ['blue', 100],
    ['red', 160],
  ] as const)('a flying %s pays %i', (kind, points) => {
    const world = formed();
    const diver = waitFor(
      world,
      (fighter) => fighter.kind === kind && fighter.is('diving') && fighter.y > 140,
    );
    expect(worthOf(world, diver)).toBe(points);
  });

  it.each([
    [0, 400],
    [1, 800],
    [2, 1600],
  ])('a boss that set out with %i escorts pays %i, even once they are gone', (escorts, points) => {
    const world = formed();
    const boss = ofKind(world, 'boss').find(({ slot }) => slot!.column === 3)!;
    const reds = ofKind(world, 'red').filter(({ slot }) => slot!.row === 2 && [2, 3].includes(slot!.column));
    keepOnly(world, [boss, ...reds.slice(0, escorts), ...ofKind(world, 'blue')]);
    // The reds are kept back from their own turn to dive.
    until(world, () => {
      for (const red of reds) if (red.is('diving')) red.enter({ name: 'formation' });
      return boss.is('diving');
    });
    expect(world.field.fighters.filter((fighter) => fighter.is('escorting'))).toHaveLength(escorts);
    keepOnly(world, [boss]);
    expect(worthOf(world, boss)).toBe(points);
  });

  it('a boss keeps the worth that it set out with on its way back, until it is in its place', () => {
    const world = formed();
    const boss = waitFor(world, ({ kind, points }) => kind === 'boss' && points === 1600);
    until(world, () => boss.is('returning'));
    expect(boss.points).toBe(1600);
    until(world, () => boss.is('formation'));
    expect(boss.points).toBe(150);
  });

  it('a boss takes two hits: the first changes its look and scores nothing', () => {
    const world = formed();
    const boss = ofKind(world, 'boss')[0]!;
    expect(shoot(world, boss)).toMatchObject([{ type: 'fighterDamaged', kind: 'boss' }]);
    expect([boss.health, world.score]).toEqual([1, 0]);
    expect(shoot(world, boss)).toMatchObject([
      { type: 'fighterDestroyed', points: 150, position: boss.position },
    ]);
    expect(world.field.fighters).not.toContain(boss);
  });
});

describe('the newcomers', () => {
  const alone = (kind: FighterKind) => {
    const world = formed(8, 'arcade');
    until(world, () => world.field.formation.motion === 'breathing');
    const fighter = waitFor(world, (other) => other.kind === kind && other.is('formation'));
    keepOnly(world, [fighter]);
    // A minelayer lays mines only while it has company. This one never attacks.
    if (kind === 'minelayer') dummy(world, { x: 10, y: 20 }).enter({ name: 'towed' });
    world.field.enemyShots = [];
    return { world, fighter };
  };
  const firstShot = (world: GalagaWorld) => {
    until(world, () => world.field.enemyShots.length > 0);
    return world.field.enemyShots[0]!;
  };

  it('join the forty from stages 4, 6 and 8, and never in classic', () => {
    const kinds = (stage: number, mode: string) => {
      const world = new GalagaWorld(1, mode, stage);
      until(world, () => world.field.formation.motion === 'breathing');
      return [...new Set(world.field.fighters.slice(40).map(({ kind }) => kind))];
    };
    expect([
      kinds(2, 'arcade'),
      kinds(4, 'arcade'),
      kinds(6, 'arcade'),
      kinds(8, 'arcade'),
      kinds(8, 'classic'),
    ]).toEqual([[], ['lancer'], ['lancer', 'minelayer'], ['lancer', 'minelayer', 'warden'], []]);
  });

  it("a lancer's missile homes on the ship, but flies the last stretch straight", () => {
    const { world } = alone('lancer');
    const missile = firstShot(world);
    until(
      world,
      () => missile.y >= MISSILE.homesUntilY,
      () => ({ ...SAFE, move: toward(world, 112) }),
    );
    const { heading } = missile;
    expect(missile.x + (heading.x / heading.y) * (world.ship.y - missile.y)).toBeCloseTo(112, -1);
    play(world, 20, { ...SAFE, move: 1 });
    expect(missile.heading).toEqual(heading);
  });

  it.each(['lancer', 'minelayer'] as const)(
    'what a %s launches can be shot down, and pays nothing',
    (kind) => {
      const { world, fighter } = alone(kind);
      const shot = firstShot(world);
      until(world, () => Math.hypot(shot.x - fighter.x, shot.y - fighter.y) > 20);
      expect(only(shoot(world, shot), 'enemyShotDestroyed')).toHaveLength(1);
      expect(world.field.enemyShots).not.toContain(shot);
      expect(world.score).toBe(0);
    },
  );

  it('a minelayer leaves a row of mines, which sink and burst', () => {
    const { world } = alone('minelayer');
    until(world, () => world.field.enemyShots.length === MINE.perDive);
    const mines = world.field.enemyShots;
    expect(mines.map(({ kind }) => kind)).toEqual(['mine', 'mine', 'mine']);
    expect(Math.abs(mines[0]!.x - mines[2]!.x)).toBeGreaterThan(60);
    const events = until(world, () => mines.some(({ y }) => y >= MINE.burstY));
    expect(only(events, 'mineBurst')).toHaveLength(1);
    expect(world.field.enemyShots.filter(({ kind }) => kind === 'pellet')).toHaveLength(3);
  });

  it('a warden fires in fans and takes four hits', () => {
    const { world, fighter } = alone('warden');
    const pellet = firstShot(world);
    expect(new Set(world.field.enemyShots.map(({ heading }) => heading.x)).size).toBe(3);
    play(world, 20, SAFE);
    shoot(world, pellet);
    expect(pellet.isGone).toBe(false);
    world.field.bullets = [];
    expect([1, 2, 3, 4].map(() => (shoot(world, fighter), fighter.health))).toEqual([3, 2, 1, 0]);
    step(world);
    expect(world.score).toBe(600);
  });
});

it.each([
  [1, 3, false],
  [2, 0, true],
])(
  'under version %i a minelayer that is left alone lays %i mines; that it makes for the ship is %s',
  (rulesVersion, ...expected) => {
    const world = new GalagaWorld(1, 'arcade', 6, 1, { rulesVersion });
    const minelayer = waitFor(world, (fighter) => fighter.kind === 'minelayer' && fighter.is('formation'));
    keepOnly(world, [minelayer]);
    until(world, () => minelayer.is('diving'));
    const events = until(world, () => minelayer.y > world.ship.y);
    const mines = only(events, 'enemyFired').filter(({ kind }) => kind === 'mine').length;
    expect([mines, Math.abs(minelayer.x - world.ship.x) < 12]).toEqual(expected);
  },
);
