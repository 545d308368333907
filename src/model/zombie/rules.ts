import { digestOfPlaces } from '../core/digest';
import type { GameRules } from '../core/GameRules';
import { plural } from '../core/plural';
import { rulesWithMode } from '../core/rulesWithMode';
import { Autopilot } from './Autopilot';
import { zombieBilling } from './billing';
import type { EscapeWorld } from './escape/EscapeWorld';
import { COUNTER_SPOTS } from './escape/kinds';
import { escapeRules } from './escape/rules';
import { ZOMBIE_EVENTS } from './events/events';
import { GOALS } from './goals';
import { inputSchema } from './inputSchema';
import { GUN_KINDS } from './kinds';
import { WARES } from './shop/wares';
import { totalOf } from './Stats';
import { FIELD } from './tuning';
import { whereaboutsOf } from './whereaboutsOf';
import { IDLE, type ZombieInput } from './ZombieInput';
import { ZombieWorld } from './ZombieWorld';

/** Survival and Horde, which share a world. */
const arenaRules: GameRules<ZombieWorld, ZombieInput> = {
  ...zombieBilling,
  idleInput: IDLE,
  inputSchema,
  goals: GOALS,

  createWorld: ({ seed, mode, rulesVersion, options }) =>
    new ZombieWorld(seed, mode, rulesVersion, options.seats),
  restoreWorld: (snapshot) => ZombieWorld.restore(snapshot),
  createAutopilot: (seat = 0) => new Autopilot(seat),
  randomInput: (random) => ({
    move: { x: random.integer(-8, 8) / 8, y: random.integer(-8, 8) / 8 },
    aim: {
      by: random.pick(['pointer', 'stick', 'keys']),
      x: random.integer(-FIELD.width / 2, FIELD.width / 2),
      y: random.integer(-FIELD.height / 2, FIELD.height / 2),
    },
    fire: random.chance(0.7),
    grenade: random.chance(0.03),
    gun: random.chance(0.2) ? random.pick([...GUN_KINDS, 'next', 'previous']) : null,
    toggleShop: random.chance(0.06),
    buy: random.chance(0.3) ? random.pick(WARES).id : null,
    roll: random.chance(0.05),
    ...(random.chance(0.3) && { pick: random.pick(COUNTER_SPOTS) }),
  }),
  milestones: { bossComing: 'boss', playerHurt: 'death' },
  digestOf: ({ arena }) => [
    arena.random.position,
    ...arena.players.flatMap(({ lives, stats }) => [lives, stats.cash]),
    ...[...arena.players.map((player) => [player]), arena.zombies].flatMap(digestOfPlaces),
  ],
  whereaboutsOf: ({ player, level }) => whereaboutsOf(player, level),
  reachedIn: ({ kills }) => plural(kills, 'kill'),
  countsOf: ({ arena: { players } }) => ({
    Kills: totalOf('kills', players),
    'Bosses killed': totalOf('bossKills', players),
    'Cash spent': totalOf('spent', players),
  }),
};

export const zombieRules: GameRules<ZombieWorld | EscapeWorld, ZombieInput> = {
  ...rulesWithMode(arenaRules, escapeRules),
  pentathlonEvents: ZOMBIE_EVENTS,
};
