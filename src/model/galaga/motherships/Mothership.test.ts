import { describe, expect, it } from 'vitest';
import { GalagaWorld } from '../GalagaWorld';
import type { AttackKind, MothershipKind } from '../kinds';
import { onRow } from '../space';
import { destroy, only, play, SAFE, shoot, step, toward, until } from '../testing/play';
import { ATTACKS, MOTHERSHIP, PARTS, SHIP } from '../tuning';
import { isInLane, type Lane } from './Attack';
import type { Mothership } from './Mothership';
import type { Part } from './Part';

const STAGES = { hive: 5, dreadnought: 10, oracle: 16 };

function duel(stage: number) {
  const world = new GalagaWorld(1, 'arcade', stage);
  until(world, () => world.field.mothership?.is('cruising'));
  return { world, mothership: world.field.mothership! };
}

function shootOff(world: GalagaWorld, part: Part) {
  for (let shots = 0; shots < 40 && part.isAlive; shots++) shoot(world, part);
}

function wearDown(world: GalagaWorld, mothership: Mothership, isEnough: () => boolean) {
  const events = [];
  while (!isEnough()) {
    const part = mothership.parts.find(({ isAlive, growsBack }) => isAlive && !growsBack);
    events.push(...shoot(world, mothership.kind === 'dreadnought' && part ? part : mothership));
  }
  return events;
}

/** The first tick of the signal for an attack, in the first phase that has it. */
function signalling(kind: MothershipKind, attack: AttackKind, phase: number, shipX = 112) {
  const { world, mothership } = duel(STAGES[kind]);
  wearDown(world, mothership, () => mothership.phase >= phase);
  const isSignalled = () =>
    mothership.is('signalling') && mothership.stateTicks === 0 && mothership.attack!.kind === attack;
  until(
    world,
    () => world.ship.x === shipX && isSignalled(),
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

  it.each(Object.entries(STAGES))(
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

  it.each([8, 70, 112, 216])('from x = %i, hits in its lanes and is escaped by leaving them', (shipX) => {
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
  });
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
