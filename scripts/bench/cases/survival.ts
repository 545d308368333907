import { secondsToTicks, TICKS_PER_SECOND } from '../../../src/model/core/time';
import { zombieRules } from '../../../src/model/zombie/rules';
import { ZombieWorld } from '../../../src/model/zombie/ZombieWorld';
import { percentile } from '../timing';
import type { Row } from '../Row';

const SEEDS = 50;
const MINUTE_TICKS = secondsToTicks(60);
const GIVE_UP_TICKS = 20 * MINUTE_TICKS;

function autoplay(seed: number): ZombieWorld {
  const world = new ZombieWorld(seed, 'survival');
  const pilot = zombieRules.createAutopilot();
  while (world.outcome === 'playing' && world.arena.ticks < GIVE_UP_TICKS) world.step(pilot.decide(world));
  return world;
}

/** The balance of Zombie Escape's Survival, as its autopilot finds it. */
export function measure(): Row[] {
  const before = process.cpuUsage();
  const runs = Array.from({ length: SEEDS }, (_, index) => autoplay(index + 1));
  const { user, system } = process.cpuUsage(before);

  const minutes = runs.map(({ arena }) => arena.ticks / MINUTE_TICKS);
  const median = {
    what: `Survival: median of ${SEEDS} autopilot runs`,
    measured: percentile(minutes, 50),
    unit: 'min',
  };
  const range = [0, 100].map((rank) => percentile(minutes, rank).toFixed(1)).join(' to ');
  const shoppedAndDied = runs.filter(({ player, ending }) => player.stats.spent > 0 && ending === 'overrun');
  const secondsPlayed = runs.reduce((sum, { arena }) => sum + arena.ticks, 0) / TICKS_PER_SECOND;
  return [
    { ...median, reference: `${range} min`, target: { atLeast: 3 } },
    { ...median, what: 'Survival: the same, against its ceiling', target: { atMost: 10 } },
    {
      what: 'Survival: runs that shop, and die',
      measured: shoppedAndDied.length,
      target: { atLeast: SEEDS },
    },
    {
      what: 'Survival: speed over real time',
      measured: secondsPlayed / ((user + system) / 1e6),
      unit: 'x',
      target: { atLeast: 300 },
    },
  ];
}
