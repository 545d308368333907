import { digestOfPlaces } from '../../core/digest';
import { characterOf } from '../../core/modes';
import type { ModeRules } from '../../core/rulesWithMode';
import type { RunOptions } from '../../core/RunOptions';
import type { Seat } from '../../core/seats';
import { autopilotOf } from '../../core/standIns/Mind';
import { GUN_KINDS } from '../kinds';
import { totalOf } from '../Stats';
import { whereaboutsOf } from '../whereaboutsOf';
import type { ZombieInput } from '../ZombieInput';
import { EscapeWorld } from './EscapeWorld';
import { ESCAPE_GOALS } from './goals';
import { SURVIVOR_IDS, type SurvivorId } from './kinds';
import { EscapeMind } from './mind/EscapeMind';
import { lazyPlayer } from './mind/lazyPlayer';
import { ESCAPE_MODE } from './mode';
import { WAVES } from './waves/waves';

function survivorOf(options: RunOptions, seat: Seat): SurvivorId {
  return SURVIVOR_IDS.find((id) => id === characterOf(ESCAPE_MODE, options, seat).id) ?? SURVIVOR_IDS[0];
}

export const escapeRules: ModeRules<EscapeWorld, ZombieInput> = {
  mode: ESCAPE_MODE.id,
  owns: (world) => world instanceof EscapeWorld,
  goals: ESCAPE_GOALS,

  createWorld: ({ seed, options }) =>
    new EscapeWorld(
      seed,
      options.difficulty,
      options.seats === 1 ? [survivorOf(options, 0)] : [survivorOf(options, 0), survivorOf(options, 1)],
    ),
  restoreWorld: (snapshot) => EscapeWorld.restore(snapshot),
  createAutopilot: (seat = 0) => autopilotOf(new EscapeMind(seat)),
  createMind: (_, seat, habit) =>
    new EscapeMind(
      seat,
      GUN_KINDS.find((gun) => gun === habit),
    ),
  createLazyPlayer: (_, seat) => lazyPlayer(seat),

  milestones: { bossComing: 'boss', playerHurt: 'death' },
  digestOf: ({ arena, players }) => [
    arena.random.position,
    ...players.flatMap(({ lives, stats }) => [lives, stats.cash]),
    ...[...players.map((player) => [player]), arena.undead].flatMap(digestOfPlaces),
  ],
  whereaboutsOf: ({ player, level, phase }) =>
    phase === 'fighting' || phase === 'cleared' ? whereaboutsOf(player, level) : null,
  reachedIn: ({ outcome, level }) => (outcome === 'won' ? 'Escaped' : `Wave ${level}`),
  countsOf: ({ players, wavesCleared }) => ({
    Kills: totalOf('kills', players),
    'Bosses killed': WAVES.slice(0, wavesCleared).filter(({ tasks }) => tasks[0].type === 'boss').length,
    'Cash spent': totalOf('spent', players),
  }),
};
