import type { BaseInput, World, WorldEvent } from '../World';

/** What differs from the idle input. A function is asked anew on every tick. */
export type Controls<Input> = Partial<Input> | (() => Partial<Input>);

const LONGEST_WAIT_TICKS = 12_000;

export const SAFE = { invincible: true };

/** The ways to play a world that every game's tests need. */
export function helpersFor<Input extends BaseInput, Event extends WorldEvent>(idle: Input) {
  type Played = World<Input, Event>;

  const step = (world: Played, controls: Controls<Input> = {}) =>
    world.step({ ...idle, ...(typeof controls === 'function' ? controls() : controls) });

  const play = (world: Played, ticks: number, controls: Controls<Input> = {}) =>
    Array.from({ length: ticks }, () => step(world, controls)).flat();

  /** Plays until something is so, which it checks before every tick. Gives each tick's events. */
  const ticksUntil = (world: Played, isSo: () => unknown, controls: Controls<Input> = {}) => {
    const ticks: (readonly Event[])[] = [];
    while (!isSo()) {
      if (ticks.length > LONGEST_WAIT_TICKS) throw new Error(`This never came to be: ${isSo.toString()}`);
      ticks.push(step(world, controls));
    }
    return ticks;
  };

  const only = <Type extends Event['type']>(events: readonly Event[], type: Type) =>
    events.filter((event): event is Event & { type: Type } => event.type === type);

  return { step, play, ticksUntil, only };
}
