import type { GameRules, Pilot, WorldSetup } from '../GameRules';
import { goalsIn } from '../goalsIn';
import { pairOf, type Seat } from '../seats';
import type { BaseInput, World } from '../World';
import type { TurnRules } from './TurnRules';
import { Turns } from './Turns';

/** The world of a game that two can play by turns. */
export type OrTurns<W extends World<Input>, Input extends BaseInput> = W | Turns<W, Input>;

/** A game's rules, with turns for two. Its own functions are only ever handed one of its own worlds. */
export function rulesWithTurns<W extends World<Input>, Input extends BaseInput>(
  rules: GameRules<W, Input>,
  turnRules: TurnRules<W, Input>,
): GameRules<OrTurns<W, Input>, Input> {
  const { idleInput } = rules;
  const takesTurns = ({ mode, options }: WorldSetup): boolean =>
    options.seats === 2 && turnRules.modes.includes(mode);

  return {
    ...rules,
    goals: goalsIn(rules.goals, (world: OrTurns<W, Input>): world is W => !(world instanceof Turns)),
    milestones: { ...rules.milestones, turnCalled: 'turn' },

    createWorld(setup) {
      if (!takesTurns(setup)) return rules.createWorld(setup);
      return new Turns(
        turnRules,
        idleInput,
        pairOf(() => rules.createWorld(forOne(setup))),
      );
    },

    restoreWorld(snapshot, setup) {
      if (!takesTurns(setup)) return rules.restoreWorld(snapshot, setup);
      return Turns.restore(turnRules, idleInput, snapshot, (own) => rules.restoreWorld(own, forOne(setup)));
    },

    createAutopilot: (seat = 0) => autopilotWithTurns(rules, turnRules, seat),

    createMind: (setup, seat, habit) =>
      takesTurns(setup) ? undefined : rules.createMind?.(setup, seat, habit),
    createLazyPlayer: (setup, seat) =>
      takesTurns(setup) ? undefined : rules.createLazyPlayer?.(setup, seat),

    isHomeMade: (setup, world) =>
      (world instanceof Turns
        ? rules.isHomeMade?.(forOne(setup), world.current)
        : rules.isHomeMade?.(setup, world)) ?? false,

    bestsOf: (world) => (world instanceof Turns ? {} : (rules.bestsOf?.(world) ?? {})),

    countsOf(world) {
      if (!(world instanceof Turns)) return rules.countsOf(world);
      const [first, second] = pairOf((seat) => rules.countsOf(world.worlds[seat]));
      return Object.fromEntries(
        Object.entries(first).map(([label, count]) => [label, count + (second[label] ?? 0)]),
      );
    },

    reachedIn:
      rules.reachedIn &&
      ((world) =>
        (world instanceof Turns ? turnRules.reachedIn?.(world.worlds) : rules.reachedIn?.(world)) ?? ''),

    whereaboutsOf:
      rules.whereaboutsOf &&
      ((world) => (world instanceof Turns ? null : (rules.whereaboutsOf?.(world) ?? null))),

    digestOf(world) {
      const digestOf = (own: W): readonly number[] => rules.digestOf?.(own) ?? [];
      if (!(world instanceof Turns)) return digestOf(world);
      return [world.seat, ...world.worlds.flatMap(digestOf)];
    },
  };
}

function forOne(setup: WorldSetup): WorldSetup {
  return { ...setup, options: { ...setup.options, seats: 1 } };
}

function autopilotWithTurns<W extends World<Input>, Input extends BaseInput>(
  rules: GameRules<W, Input>,
  { readyInput }: TurnRules<W, Input>,
  seat: Seat,
): Pilot<OrTurns<W, Input>, Input> {
  // In a world of their own, either player has the first seat.
  const [seated, alone] = [rules.createAutopilot(seat), rules.createAutopilot(0)];
  return {
    decide(world) {
      if (!(world instanceof Turns)) return seated.decide(world);
      if (world.seat !== seat) return rules.idleInput;
      return world.phase.name === 'playing' ? alone.decide(world.current) : readyInput;
    },
  };
}
