import type { Pilot } from '../../../src/model/core/GameRules';
import { seatPilots } from '../../../src/model/core/seatPilots';
import type { Seat } from '../../../src/model/core/seats';
import { secondsToTicks } from '../../../src/model/core/time';
import { Autopilot } from '../../../src/model/galaga/Autopilot';
import { IDLE_INPUT, type GalagaInput } from '../../../src/model/galaga/GalagaInput';
import { GalagaWorld } from '../../../src/model/galaga/GalagaWorld';
import type { Tier } from '../../../src/model/galaga/kinds';
import { percentile } from '../timing';
import type { Row } from '../Row';

const SEEDS = 30;
const MINUTE_TICKS = secondsToTicks(60);
const GIVE_UP_TICKS = 30 * MINUTE_TICKS;
const TIERS: readonly Tier[] = ['early', 'middle', 'late'];

interface Tally {
  readonly stages: number[];
  readonly scores: Record<Seat, number>;
  readonly losses: Record<Tier, number>;
  /** Each player's ticks count, so a tick with both in the run is two. */
  readonly ticksIn: Record<Tier, number>;
  ticksOut: number;
}

function playSeeds(seats: 1 | 2, createPilot: (seat: Seat) => Pilot<GalagaWorld, GalagaInput>): Tally {
  const byTier = (): Record<Tier, number> => ({ early: 0, middle: 0, late: 0 });
  const tally: Tally = {
    stages: [],
    scores: { 0: 0, 1: 0 },
    losses: byTier(),
    ticksIn: byTier(),
    ticksOut: 0,
  };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const world = new GalagaWorld(seed, 'arcade', 1, seats);
    const pilot = seatPilots(seats, createPilot);
    while (world.outcome === 'playing' && world.ticks < GIVE_UP_TICKS) {
      const { tier } = world.field.difficulty;
      const out = world.ships.filter(({ player }) => player.isOut).length;
      tally.ticksOut += out;
      tally.ticksIn[tier] += seats - out;
      for (const { type } of world.step(pilot.decide(world)))
        if (type === 'shipDestroyed' || type === 'shipCaptured') tally.losses[tier]++;
    }
    tally.stages.push(world.level);
    for (const { player } of world.ships) tally.scores[player.seat] += player.score;
  }
  return tally;
}

function stageRow(who: string, one: Tally, two: Tally): Row {
  const range = ({ stages }: Tally): string => `${Math.min(...stages)} to ${Math.max(...stages)}`;
  return {
    what: `Star Swarm, ${who}: median stage`,
    measured: percentile(two.stages, 50),
    reference: `${range(two)}; one: ${percentile(one.stages, 50)}, ${range(one)}`,
  };
}

/** The danger of Star Swarm's Arcade for two, set against the same seeds for one. */
export function measure(): Row[] {
  const autopilot = (seat: Seat): Autopilot => new Autopilot(seat);
  const still = (): Pilot<GalagaWorld, GalagaInput> => ({ decide: () => ({ ...IDLE_INPUT, fire: true }) });
  const [one, two] = [playSeeds(1, autopilot), playSeeds(2, autopilot)];
  const rateOf = ({ losses, ticksIn }: Tally, tier: Tier): number =>
    (losses[tier] * MINUTE_TICKS) / ticksIn[tier];
  const allTicks = TIERS.reduce((sum, tier) => sum + two.ticksIn[tier], two.ticksOut);
  return [
    stageRow('two autopilots', one, two),
    ...TIERS.map((tier) => ({
      what: `Star Swarm: ships that each loses a minute, ${tier}`,
      measured: rateOf(two, tier),
      reference: `one: ${rateOf(one, tier).toFixed(2)}`,
    })),
    {
      what: 'Star Swarm: first seat’s share of the points',
      measured: (100 * two.scores[0]) / (two.scores[0] + two.scores[1]),
      unit: '%',
    },
    { what: 'Star Swarm: time that each spends out', measured: (100 * two.ticksOut) / allTicks, unit: '%' },
    stageRow('two still and firing', playSeeds(1, still), playSeeds(2, still)),
  ];
}
