import type { GameRules, WorldSetup } from './GameRules';
import { goalsIn } from './goalsIn';
import type { BaseInput, World } from './World';

type AboutWorlds =
  | 'goals'
  | 'defaultLevel'
  | 'isHomeMade'
  | 'createWorld'
  | 'restoreWorld'
  | 'createAutopilot'
  | 'createMind'
  | 'createLazyPlayer'
  | 'bestsOf'
  | 'countsOf'
  | 'reachedIn'
  | 'digestOf'
  | 'whereaboutsOf'
  | 'milestones';

/** The rules of a mode that has a world class of its own. It takes the same input as the rest of its game. */
export interface ModeRules<W extends World<Input>, Input extends BaseInput> extends Pick<
  GameRules<W, Input>,
  AboutWorlds
> {
  /** The id of its row in the game's `modes`. */
  readonly mode: string;
  owns(world: object): world is W;
}

/** A game's rules, with one more kind of world. Each side is only ever handed worlds of its own. */
export function rulesWithMode<W extends World<Input>, Added extends World<Input>, Input extends BaseInput>(
  rules: GameRules<W, Input>,
  added: ModeRules<Added, Input>,
): GameRules<W | Added, Input> {
  const isAdded = (world: W | Added): world is Added => added.owns(world);
  const rulesOf = ({ mode }: Pick<WorldSetup, 'mode'>): Pick<GameRules<W | Added, Input>, AboutWorlds> =>
    mode === added.mode ? added : rules;
  const ownerOf = (world: W | Added): Pick<GameRules<W | Added, Input>, AboutWorlds> =>
    isAdded(world) ? added : rules;

  return {
    ...rules,
    goals: [
      ...goalsIn(rules.goals, (world: W | Added): world is W => !isAdded(world)),
      ...goalsIn(added.goals, isAdded).map((goal) => ({ ...goal, mode: added.mode })),
    ],
    milestones: { ...rules.milestones, ...added.milestones },

    defaultLevel: (mode) => rulesOf({ mode }).defaultLevel?.(mode) ?? null,
    isHomeMade: (setup, world) => rulesOf(setup).isHomeMade?.(setup, world) ?? false,
    createWorld: (setup) => rulesOf(setup).createWorld(setup),
    restoreWorld: (snapshot, setup) => rulesOf(setup).restoreWorld(snapshot, setup),
    createMind: (setup, seat, habit) => rulesOf(setup).createMind?.(setup, seat, habit),
    createLazyPlayer: (setup, seat) => rulesOf(setup).createLazyPlayer?.(setup, seat),

    createAutopilot(seat) {
      const [usual, own] = [rules.createAutopilot(seat), added.createAutopilot(seat)];
      return { decide: (world) => (isAdded(world) ? own.decide(world) : usual.decide(world)) };
    },

    bestsOf: (world) => ownerOf(world).bestsOf?.(world) ?? {},
    countsOf: (world) => ownerOf(world).countsOf(world),
    digestOf: (world) => ownerOf(world).digestOf?.(world) ?? [],
    whereaboutsOf:
      (rules.whereaboutsOf ?? added.whereaboutsOf) &&
      ((world) => ownerOf(world).whereaboutsOf?.(world) ?? null),
    reachedIn: (rules.reachedIn ?? added.reachedIn) && ((world) => ownerOf(world).reachedIn?.(world) ?? ''),
  };
}
