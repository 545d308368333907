// Every attack stops its zombie and marks the ground first. It lands on the mark, so moving dodges it.
import { add, directionTo, rotate, scale, stepToward, type Vector } from '../../../core/geometry';
import type { MissileKind, MoveId } from '../kinds';
import type { Surroundings } from '../Surroundings';
import { PLACE_SIZE, SCREAM, WALL_GAP_PX } from '../tuning';
import { Missile } from './Missile';
import type { Undead } from './Undead';
import { gapTo, ringAt, type Zone } from './Zone';

export interface Attack {
  readonly move: MoveId;
  readonly heading: Vector;
  readonly zones: readonly Zone[];
  readonly signalTicks: number;
  /** Since the signal began. The strike starts once the signal is over. */
  ticks: number;
}

interface Move {
  readonly signalTicks: number;
  readonly strikeTicks: number;
  /** It is begun only this near to the prey. */
  readonly rangePx: number;
  readonly needsSight?: true;
  mark(self: Undead, prey: Vector, arena: Surroundings): Zone[];
  /** Called on each tick of the strike; `tick` counts from 0. */
  strike(self: Undead, attack: Attack, tick: number, arena: Surroundings): void;
}

const CHARGE = { pxPerTick: 5, mostPx: 230 };
const TRAIN = { radiusPx: 20, apartPx: 104 };
const AIM_LINE = { lengthPx: 70, radiusPx: 2 };
const BURST_DAMAGE = 12;

function laneFrom(self: Undead, heading: Vector, lengthPx: number, radiusPx: number): Zone {
  return { from: self.position, to: add(self, scale(heading, lengthPx)), radiusPx };
}

/** Hurts whoever is on the marked ground as the strike begins. */
const pound: Move['strike'] = (self, { zones }, tick, arena) => {
  if (tick > 0) return;
  for (const player of arena.players)
    if (zones.some((zone) => gapTo(zone, player) < 0)) player.takeHit(self.kind, arena);
};

/** Missiles at these angles from the prey. */
function volley(kind: MissileKind, degrees: readonly number[]): Pick<Move, 'mark' | 'strike'> {
  return {
    mark: (self, prey) =>
      degrees.map((turn) =>
        laneFrom(self, rotate(directionTo(self, prey), turn), AIM_LINE.lengthPx, AIM_LINE.radiusPx),
      ),
    strike(self, { heading }, tick, arena) {
      if (tick > 0) return;
      for (const turn of degrees) arena.addMissile(new Missile(kind, self.kind, self, rotate(heading, turn)));
    },
  };
}

/** Three tracks right across the place, the middle one through the prey. */
function tracks(prey: Vector, along: keyof Vector): Zone[] {
  const halfPx = (along === 'x' ? PLACE_SIZE.width : PLACE_SIZE.height) / 2;
  return [-1, 0, 1].map((track) => {
    const through = { x: prey.x + track * TRAIN.apartPx, y: prey.y + track * TRAIN.apartPx };
    return {
      from: { ...through, [along]: -halfPx },
      to: { ...through, [along]: halfPx },
      radiusPx: TRAIN.radiusPx,
    };
  });
}

function evenly(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (360 * index) / count);
}

export const MOVES: Readonly<Record<MoveId, Move>> = {
  spit: { signalTicks: 36, strikeTicks: 14, rangePx: 170, needsSight: true, ...volley('spit', [0]) },
  nova: { signalTicks: 44, strikeTicks: 24, rangePx: 200, ...volley('spit', evenly(14)) },
  cleavers: {
    signalTicks: 42,
    strikeTicks: 20,
    rangePx: 200,
    needsSight: true,
    ...volley('cleaver', [-44, -22, 0, 22, 44]),
  },

  whirl: {
    signalTicks: 45,
    strikeTicks: 120,
    rangePx: 180,
    mark: (self) => [ringAt(self, 50)],
    strike(self, attack, tick, arena) {
      pound(self, attack, tick, arena);
      if (tick % 10 !== 0) return;
      for (const turn of evenly(3))
        arena.addMissile(new Missile('cleaver', self.kind, self, rotate(attack.heading, turn + 2.6 * tick)));
    },
  },

  stomp: {
    signalTicks: 60,
    strikeTicks: 30,
    rangePx: 200,
    mark: (self) => [ringAt(self, 96)],
    strike: pound,
  },
  slam: {
    signalTicks: 56,
    strikeTicks: 24,
    rangePx: 200,
    mark: (_, prey) => [ringAt(prey, 44)],
    strike: pound,
  },
  trains: {
    signalTicks: 66,
    strikeTicks: 30,
    rangePx: 260,
    mark: (_, prey) => tracks(prey, 'x'),
    strike: pound,
  },

  crossing: {
    signalTicks: 76,
    strikeTicks: 30,
    rangePx: 260,
    mark: (_, prey) => [...tracks(prey, 'x'), ...tracks(prey, 'y')],
    strike: pound,
  },

  rain: {
    signalTicks: 66,
    strikeTicks: 20,
    rangePx: 220,
    mark: (_, prey, { random }) => [
      ringAt(prey, 30),
      ...evenly(6).map((turn) => ringAt(add(prey, rotate({ x: random.between(70, 120), y: 0 }, turn)), 30)),
    ],
    strike: pound,
  },

  leap: {
    signalTicks: 60,
    strikeTicks: 40,
    rangePx: 260,
    mark: (_, prey) => [ringAt(prey, 50)],
    strike(self, attack, tick, arena) {
      if (tick === 0) self.jumpTo(attack.zones[0]?.to ?? self);
      pound(self, attack, tick, arena);
    },
  },

  erupt: {
    signalTicks: 46,
    strikeTicks: 70,
    rangePx: 26,
    mark: (self) => [ringAt(self, 32)],
    strike: pound,
  },

  charge: {
    signalTicks: 48,
    strikeTicks: 66,
    rangePx: 180,
    needsSight: true,
    mark(self, prey, { plan }) {
      const heading = directionTo(self, prey);
      const lengthPx = Math.max(0, plan.reach(self, heading, CHARGE.mostPx) - WALL_GAP_PX);
      return [laneFrom(self, heading, lengthPx, self.radiusPx)];
    },
    strike: (self, { zones }) => self.moveTo(stepToward(self, zones[0]?.to ?? self, CHARGE.pxPerTick)),
  },

  burst: {
    signalTicks: 50,
    strikeTicks: 1,
    rangePx: 36,
    mark: (self) => [ringAt(self, 50)],
    strike(self, attack, tick, arena) {
      pound(self, attack, tick, arena);
      const owner = self.lastHitBy ?? arena.players[0];
      self.perish(arena);
      for (const { from, radiusPx } of attack.zones)
        for (const zombie of arena.crowd.within(from, radiusPx))
          zombie.takeHit(
            {
              owner,
              source: 'barrel',
              damage: BURST_DAMAGE * arena.power,
              heading: directionTo(from, zombie),
            },
            arena,
          );
    },
  },

  scream: {
    signalTicks: 60,
    strikeTicks: 30,
    rangePx: 200,
    mark: () => [],
    strike(self, _, tick, arena) {
      if (tick > 0) return;
      for (const zombie of arena.crowd.within(self, SCREAM.radiusPx)) if (zombie !== self) zombie.hasten();
      arena.summon('frail', self, SCREAM.summons);
    },
  },
};
