import { distance, type Vector } from '../../../core/geometry';
import { RandomPilot } from '../../../core/RandomPilot';
import { seatPilots } from '../../../core/seatPilots';
import { secondsToTicks } from '../../../core/time';
import { preyOf } from '../../preyOf';
import { zombieRules } from '../../rules';
import type { ZombieInput } from '../../ZombieInput';
import type { EscapeWorld } from '../EscapeWorld';
import { PERK_IDS } from '../perks/perks';
import { Random } from '../../../core/Random';
import { atWave } from './play';

const STUCK = { ticks: 90, px: 6 };
/** However it is played, a wave is won or lost by this long after its time. */
const LONGEST_OVERTIME_TICKS = secondsToTicks(150);
/** So that zombies have had time to cross the place before the run can end. */
const SAFE_TICKS = secondsToTicks(15);

/** Plays one wave with random hands and random perks, to its end. Gives whatever went wrong. */
export function watchRandomRun(seed: number, wave: number) {
  const random = new Random(seed);
  const seats = random.chance(0.25) ? 2 : 1;
  const perks = random.shuffled(PERK_IDS).slice(0, random.integer(0, wave));
  const difficulty = random.pick(['easy', 'normal', 'hard'] as const);
  const world = atWave({
    seed,
    wave,
    perks,
    difficulty,
    crew: seats === 1 ? ['courier'] : ['courier', 'firefighter'],
  });
  const pilot = seatPilots<EscapeWorld, ZombieInput>(
    seats,
    (seat) => new RandomPilot(zombieRules, seed + seat),
  );
  const { arena } = world;
  const lastMoved = new Map<number, Vector & { tick: number }>();
  const faults = new Set<string>();

  while (world.outcome === 'playing' && world.phase === 'fighting') {
    world.step({ ...pilot.decide(world), invincible: arena.ticks < SAFE_TICKS });
    if (arena.overtimeTicks > LONGEST_OVERTIME_TICKS)
      return { faults: ['The wave stalled.'], ticks: arena.ticks };
    if (arena.ticks % 10 !== 0) continue;
    for (const body of [...arena.undead, ...arena.players])
      if (arena.plan.isSolidAt(body.x, body.y))
        faults.add(`Something is inside a wall at ${body.x}, ${body.y}.`);

    for (const zombie of arena.undead) {
      const prey = preyOf(zombie, arena.players);
      const isHeldUp =
        zombie.attack !== null ||
        zombie.stunTicks > 0 ||
        zombie.flashTicks > 0 ||
        arena.crowd.within(zombie, zombie.radiusPx + 2).length > 1;
      const hasArrived = distance(zombie, prey) < (zombie.spec.standOffPx ?? 50);
      const last = lastMoved.get(zombie.id);
      if (last === undefined || isHeldUp || hasArrived || distance(last, zombie) > STUCK.px)
        lastMoved.set(zombie.id, { ...zombie.position, tick: arena.ticks });
      else if (arena.ticks - last.tick > STUCK.ticks)
        faults.add(`A ${zombie.kind} is stuck at ${last.x}, ${last.y}.`);
    }
  }
  return { faults: [...faults], ticks: arena.ticks };
}
