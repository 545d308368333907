import type { GameRules, Pilot, WorldSetup } from '../GameRules';
import { Random } from '../Random';
import { RandomPilot } from '../RandomPilot';
import { seatPilots } from '../seatPilots';
import type { Seat } from '../seats';
import type { BaseInput, World } from '../World';
import { autopilotOf, type Mind } from './Mind';
import { SKILLS, type Skill } from './skills';
import { StandIn } from './StandIn';

/** Every program that can play a game, by the name that `--player` takes. */
export const PLAYER_NAMES = ['auto', 'idle', 'random', 'skilled', 'novice', 'lazy'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

/** Keeps a stand-in's luck apart from the world's, which has the same seed. */
const SEED_OFFSET = 0x51a7_d000;

type CreatePlayer = (
  rules: GameRules,
  setup: WorldSetup,
  seat: Seat,
  habit?: string,
) => Pilot<World, BaseInput>;

const idle: CreatePlayer = ({ idleInput }) => ({ decide: () => idleInput });

const PLAYERS: Readonly<Record<PlayerName, CreatePlayer>> = {
  auto(rules, setup, seat, habit) {
    const mind = habit === undefined ? undefined : rules.createMind?.(setup, seat, habit);
    return mind === undefined ? rules.createAutopilot(seat) : autopilotOf(mind);
  },
  skilled: standInWith(SKILLS.skilled),
  novice: standInWith(SKILLS.novice),
  lazy: (rules, setup, seat) => rules.createLazyPlayer?.(setup, seat) ?? idle(rules, setup, seat),
  idle,
  random: (rules, { seed }, seat) => new RandomPilot(rules, seed + seat),
};

/** That player in every seat of a run. */
export function playerOf(
  name: PlayerName,
  rules: GameRules,
  setup: WorldSetup,
  habit?: string,
): Pilot<World, BaseInput> {
  return seatPilots(setup.options.seats, (seat) => PLAYERS[name](rules, setup, seat, habit));
}

function standInWith(skill: Skill): CreatePlayer {
  return (rules, setup, seat, habit) => {
    const mind = rules.createMind?.(setup, seat, habit) ?? mindOf(rules.createAutopilot(seat));
    return new StandIn(mind, skill, rules.idleInput, new Random(setup.seed + seat + SEED_OFFSET));
  };
}

function mindOf(autopilot: Pilot<World, BaseInput>): Mind<World, BaseInput> {
  return { think: (world) => [autopilot.decide(world)] };
}
