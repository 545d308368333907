import { describe, expect, it } from 'vitest';
import { GalagaWorld } from '../GalagaWorld';
import type { AttackKind, MothershipKind } from '../kinds';
import { onRow } from '../space';
import { ARCADE_STAGES, meet, MOTHERSHIP_KINDS, safeSpots, voyageDuel, wearDown } from '../testing/duels';
import { destroy, only, play, SAFE, shoot, step, toward, until } from '../testing/play';
import { ENEMY_SHOT_RADIUS_PX, SHIP } from '../tuning';
import { isInLane, type Lane } from './Attack';
import type { Part } from './Part';
import { ATTACKS, MOTHERSHIP, PARTS } from './tuning';

const duel = (stage: number) => meet(new GalagaWorld(1, 'arcade', stage));

function shootOff(world: GalagaWorld, part: Part) {
  for (let shots = 0; shots < 80 && part.isAlive; shots++) shoot(world, part);
}

/** The first tick of the signal for an attack, in the first phase that has it. */
function signalling(kind: MothershipKind, attack: AttackKind, phase: number, shipX = 112) {
  const { world, mothership } = kind in ARCADE_STAGES ? duel(ARCADE_STAGES[kind]) : voyageDuel(kind);
  world.field.setHazard(null);
  wearDown(world, mothership, () => mothership.phase >= phase);
  const isSignalled = () =>
    mothership.is('signalling') && mothership.stateTicks === 0 && mothership.attack!.kind === attack;
  until(
    world,
    () => Math.abs(world.ship.x - shipX) < 0.1 && isSignalled(),
    () => ({ ...SAFE, move: toward(world, shipX) }),
  );
  Object.assign(world.field, { enemyShots: [], fighters: [], powerUps: [] });
  world.ship.shield = null;
  return { world, mothership };
}

const REPERTOIRES = [
  ['hive', 'spit', 1],
  ['hive', 'brood', 1],
  ['hive', 'lunge', 2],
  ['dreadnought', 'broadside', 1],
  ['dreadnought', 'cannon', 1],
  ['dreadnought', 'barrage', 3],
  ['dreadnought', 'missiles', 3],
  ['oracle', 'gaze', 1],
  ['oracle', 'nova', 1],
  ['oracle', 'prism', 2],
  ['crusher', 'hurl', 1],
  ['crusher', 'gravel', 1],
  ['crusher', 'drill', 3],
  ['angler', 'bubbles', 1],
  ['angler', 'glare', 1],
  ['angler', 'gulp', 2],
  ['firebird', 'feathers', 1],
  ['firebird', 'embers', 1],
  ['firebird', 'pyre', 2],
  ['serpent', 'venom', 1],
  ['serpent', 'scales', 1],
  ['serpent', 'fangs', 2],
  ['queen', 'tears', 1],
  ['queen', 'wrath', 1],
  ['queen', 'decree', 2],
  ['queen', 'lunge', 3],
] as const;

describe('mothership stages', () => {
  const stagesIn = (mode: string) =>
    Array.from({ length: 40 }, (_, index) => index + 1).filter(
      (stage) => new GalagaWorld(1, mode, stage).campaign.stage.kind === 'mothership',
    );

  it('are every fifth, or the next where that is a challenge stage, and never in classic', () => {
    expect(stagesIn('arcade')).toEqual([5, 10, 16, 20, 25, 30, 36, 40]);
    expect(stagesIn('classic')).toEqual([]);
  });

  it('bring three different motherships in turn, tougher the second time', () => {
    const motherships = [5, 10, 16, 20].map((stage) => duel(stage).mothership);
    expect(motherships.map(({ kind }) => kind)).toEqual(['hive', 'dreadnought', 'oracle', 'hive']);
    expect(motherships[3]!.maxHealth).toBeGreaterThan(motherships[0]!.maxHealth);
  });

  it.each(Object.entries(ARCADE_STAGES))(
    'the %s goes through three phases, pays, and takes its shots with it',
    (_, stage) => {
      const { world, mothership } = duel(stage);
      const events = wearDown(world, mothership, () => mothership.is('dying'));
      expect(only(events, 'mothershipPhaseChanged').map(({ phase }) => phase)).toEqual([2, 3]);
      const paid = events.reduce((sum, event) => sum + ('points' in event ? event.points : 0), 0);
      expect(world.score).toBe(paid);
      expect(only(events, 'mothershipDefeated')[0]!.points).toBeGreaterThanOrEqual(5000);
      expect(world.field).toMatchObject({ enemyShots: [], fighters: [], mothership: { health: 0 } });
      expect(
        only(
          until(world, () => world.level > stage, {}),
          'mothershipExploded',
        ),
      ).toHaveLength(1);
    },
  );

  it('a mothership turns fierce after 90 s, and attacks far more often', () => {
    const { world, mothership } = duel(5);
    const calm = play(world, 5399 - mothership.ageTicks, SAFE);
    expect(mothership.isFierce).toBe(false);
    const fierce = play(world, 2700, SAFE);
    expect(fierce[0]).toMatchObject({ type: 'mothershipTurnedFierce' });
    expect(2 * only(fierce, 'attackStarted').length).toBeGreaterThan(
      1.5 * only(calm, 'attackStarted').length,
    );
  });

  it('makes no attack while there is no ship', () => {
    const { world } = signalling('oracle', 'gaze', 1);
    until(world, () => world.lives === 2, {});
    const events = until(
      world,
      () => world.ship.is('ready') && world.ship.stateTicks === SHIP.readyTicks - 1,
      {},
    );
    expect(only(events, 'attackSignalled')).toEqual([]);
  });
});

it('no shot is wider than the lane that signals it', () => {
  const tooWide = Object.values(ATTACKS).filter(
    (row) => 'shot' in row && 2 * ENEMY_SHOT_RADIUS_PX[row.shot] > row.widthPx,
  );
  expect(tooWide).toEqual([]);
});

describe.each(REPERTOIRES)("the %s's %s", (kind, attack, phase) => {
  const ATTACK_AND_FALL_TICKS = ATTACKS[attack].ticks + 110;

  it('is signalled for two thirds of a second or more before anything is fired', () => {
    const { world, mothership } = signalling(kind, attack, phase);
    expect(mothership.warnings.length).toBeGreaterThan(0);
    play(world, 39);
    expect(world.field).toMatchObject({ enemyShots: [], fighters: [], mothership: { lasers: [] } });
    until(world, () => mothership.is('attacking'));
    expect(mothership.warnings).toEqual([]);
  });

  if (attack === 'brood' || attack === 'missiles') return;

  it.each(kind in ARCADE_STAGES ? [8, 70, 112, 216] : [8, 130])(
    'from x = %i, hits in its lanes and is escaped by leaving them',
    (shipX) => {
      const { world, mothership } = signalling(kind, attack, phase, shipX);
      const nearestFirst = Array.from({ length: 209 }, (_, index) => index + 8).sort(
        (a, b) => Math.abs(a - shipX) - Math.abs(b - shipX),
      );
      const survives = (x: number) => {
        const copy = GalagaWorld.restore(world.snapshot());
        // A third of a second goes on noticing the signal.
        play(copy, 20);
        play(copy, mothership.signalTicks - 20 + ATTACK_AND_FALL_TICKS, () => {
          // The next attack is held back, as it would be aimed at the new place.
          if (copy.field.mothership!.is('cruising')) copy.field.mothership!.stateTicks = 0;
          return { move: toward(copy, x) };
        });
        return copy.lives === world.lives;
      };
      const touches = (x: number, lane: Lane) => [-3, 0, 3].map((px) => isInLane(onRow(x + px), lane));
      const { warnings } = mothership;
      const clearX = nearestFirst.find((x) => warnings.every((lane) => !touches(x, lane).includes(true)))!;
      const struckX = nearestFirst.find((x) => warnings.some((lane) => !touches(x, lane).includes(false)))!;
      expect([survives(clearX), survives(struckX)]).toEqual([true, false]);
    },
  );
});

describe('the hive', () => {
  it('hatches drones that pay nothing, until her pods are shot off', () => {
    const { world, mothership } = signalling('hive', 'brood', 1);
    until(world, () => world.field.fighters.length === 6);
    expect(only(destroy(world, world.field.fighters[0]!), 'fighterDestroyed')).toMatchObject([{ points: 0 }]);
    for (const pod of mothership.parts) shootOff(world, pod);
    expect(world.score).toBe(2000);
    expect(only(play(world, 900, SAFE), 'attackSignalled').map(({ attack }) => attack)).not.toContain(
      'brood',
    );
  });

  it('crushes a ship that stays under her lunge, and climbs back', () => {
    const { world, mothership } = signalling('hive', 'lunge', 2);
    until(
      world,
      () => mothership.is('cruising'),
      () => ({ move: toward(world, mothership.x) }),
    );
    expect(world.lives).toBe(2);
    expect(mothership.y).toBeCloseTo(MOTHERSHIP.y);
  });
});

describe('the dreadnought', () => {
  it('cannot be hurt until all four turrets are gone', () => {
    const { world, mothership } = duel(10);
    for (const turret of mothership.parts) {
      expect(only(shoot(world, mothership), 'shotDeflected')).toHaveLength(1);
      shootOff(world, turret);
    }
    expect(only(shoot(world, mothership), 'mothershipHit')).toHaveLength(1);
  });

  it('fires nothing from a turret that was shot off during the signal', () => {
    const { world, mothership } = signalling('dreadnought', 'broadside', 1);
    shootOff(world, mothership.parts[0]!);
    until(world, () => mothership.is('attacking'));
    expect(world.field.enemyShots).toHaveLength(3);
  });
});

describe('the oracle', () => {
  it('can be hurt only while it is open, to attack', () => {
    const { world, mothership } = duel(16);
    expect(only(shoot(world, mothership), 'shotDeflected')).toHaveLength(1);
    until(world, () => mothership.is('signalling'));
    expect(only(shoot(world, mothership), 'mothershipHit')).toHaveLength(1);
  });

  it('has shards that orbit, pay nothing and grow back', () => {
    const { world, mothership } = duel(16);
    const shard = mothership.parts[0]!;
    const { offset } = shard;
    shootOff(world, shard);
    step(world, SAFE);
    expect(shard.offset).not.toEqual(offset);
    expect(only(play(world, PARTS.shard.regrowTicks, SAFE), 'partRegrown')).toHaveLength(1);
    expect([shard.isAlive, world.score]).toEqual([true, 0]);
  });
});

const PHASES: Record<MothershipKind, readonly string[]> = {
  hive: ['brood spit', 'brood lunge spit', 'brood lunge spit'],
  crusher: ['gravel hurl', 'drill gravel hurl', 'drill gravel hurl'],
  dreadnought: ['broadside cannon', 'barrage cannon missiles', 'barrage cannon missiles'],
  angler: ['bubbles glare', 'bubbles glare gulp', 'bubbles glare gulp'],
  oracle: ['gaze nova', 'gaze nova prism', 'gaze nova prism'],
  firebird: ['embers feathers', 'embers feathers pyre', 'embers feathers pyre'],
  serpent: ['scales venom', 'fangs scales venom', 'fangs scales venom'],
  queen: ['brood tears wrath', 'decree missiles tears wrath', 'decree embers lunge tears wrath'],
};

describe.each(MOTHERSHIP_KINDS)("the Voyage's %s", (kind) => {
  it.each([1, 2, 3])(
    'in phase %i has its own attacks, no safe spot, and pays nothing for waiting',
    (phase) => {
      const { world, mothership } = voyageDuel(kind);
      wearDown(world, mothership, () => mothership.phase >= phase);
      // safeSpots.sweep.ts tries the whole row.
      expect(safeSpots(world, [8, 112, 216])).toEqual([]);
      const { score } = world;
      const attacks = only(play(world, 1300, SAFE), 'attackSignalled').map(({ attack }) => attack);
      expect([...new Set(attacks)].sort().join(' ')).toBe(PHASES[kind][phase - 1]);
      expect([mothership.phase, world.score]).toEqual([phase, score]);
    },
  );
});

describe('the crusher', () => {
  it('has claws that swing over its hull and take the shots meant for it', () => {
    const { world, mothership } = voyageDuel('crusher');
    world.field.setHazard(null);
    const fireAtHull = () => {
      const types = shoot(world, { x: mothership.x + 13, y: mothership.y + 50 }).map(({ type }) => type);
      types.push(...until(world, () => world.field.bullets.length === 0).map(({ type }) => type));
      return types.filter((type) => type === 'partHit' || type === 'mothershipHit');
    };
    until(world, () => mothership.parts[1]!.offset.x < 15);
    expect(fireAtHull()).toEqual(['partHit']);
    until(world, () => mothership.parts[1]!.offset.x > 42);
    expect(fireAtHull()).toEqual(['mothershipHit']);
  });
});

describe('the angler', () => {
  it('can be hurt only while its lure is out, which pays nothing and grows back', () => {
    const { world, mothership } = voyageDuel('angler');
    expect(only(shoot(world, mothership), 'shotDeflected')).toHaveLength(1);
    shootOff(world, mothership.parts[0]!);
    expect(only(shoot(world, mothership), 'mothershipHit')).toHaveLength(1);
    play(world, PARTS.lure.regrowTicks, SAFE);
    expect([mothership.isArmoured, world.score]).toEqual([true, 0]);
  });
});

describe('the firebird', () => {
  it('throws three feathers fewer for each wing shot off', () => {
    const { world, mothership } = signalling('firebird', 'feathers', 1);
    expect(mothership.warnings).toHaveLength(9);
    shootOff(world, mothership.parts[0]!);
    until(world, () => mothership.is('cruising'));
    until(world, () => mothership.attack?.kind === 'feathers');
    expect(mothership.warnings).toHaveLength(6);
  });

  it('leaves embers burning on the row, which hurt a ship that flies into them', () => {
    const { world } = signalling('firebird', 'embers', 1);
    until(world, () => world.field.enemyShots.filter(({ y }) => y >= SHIP.y).length === 3);
    world.field.enemyShots = world.field.enemyShots.filter(({ x }) => x > 150);
    expect(only(play(world, 45, { move: 1 }), 'shipDestroyed')).toHaveLength(1);
  });
});

describe.each([
  ['serpent', 5],
  ['queen', 4],
] as const)('the %s', (kind, parts) => {
  it(`is armoured until ${parts} of its parts are gone`, () => {
    const { world, mothership } = voyageDuel(kind);
    const events = wearDown(world, mothership, () => !mothership.isArmoured);
    expect(only(events, 'partDestroyed')).toHaveLength(parts);
    expect(only(events, 'mothershipHit')).toEqual([]);
    expect(only(play(world, 1, SAFE).concat(shoot(world, mothership)), 'shotDeflected')).toEqual([]);
  });
});
