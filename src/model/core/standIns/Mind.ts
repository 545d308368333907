import type { Pilot } from '../GameRules';

/** What a mind knows of the player whom it thinks for. All of a stand-in's faults come in through here. */
export interface Hands<Input> {
  /** How many ticks from now the plan will begin, give or take the player's timing. */
  readonly delay: number;
  /** The inputs already on their way for those ticks. People allow for their own motion, and so may a mind. */
  readonly pending: readonly Input[];
  /** The angle that comes of aiming at this one. */
  misaim(radians: number): number;
  /** A distance or a time, as the player takes it to be. A skilled one is out by up to `scale`. */
  misjudge(value: number, scale: number): number;
  /** Whether the second tool, such as a bomb, is in mind just now. */
  remembersTool(): boolean;
  /** What the player buys or picks, of all that is on offer. */
  choose<Option>(best: Option, all: readonly Option[]): Option;
}

/** How to play a mode, whatever the player's skill. Like a pilot, it must not keep a world's objects. */
export interface Mind<W, Input> {
  /** An input for each of the coming ticks, and one at least. The last is held until the next plan begins. */
  think(world: W, hands: Hands<Input>): readonly Input[];
}

const PERFECT_HANDS: Hands<never> = {
  delay: 0,
  pending: [],
  misaim: (radians) => radians,
  misjudge: (value) => value,
  remembersTool: () => true,
  choose: (best) => best,
};

/** The mind at its best: it thinks on every tick, with no delay and no error. */
export function autopilotOf<W, Input>(mind: Mind<W, Input>): Pilot<W, Input> {
  return {
    decide(world) {
      const [input] = mind.think(world, PERFECT_HANDS);
      if (input === undefined) throw new Error('A plan needs an input.');
      return input;
    },
  };
}
