// A run for two takes one input a seat in each tick, joined into one. So saves, replays and rewind know nothing of seats.

export type Seat = 0 | 1;

export const SEATS: Pair<Seat> = [0, 1];

/** One for each seat. */
export type Pair<Item> = readonly [Item, Item];

interface Joined {
  readonly invincible?: boolean;
  readonly second?: object;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function pairOf<Item>(make: (seat: Seat) => Item): Pair<Item> {
  return [make(0), make(1)];
}

export function joinInputs<Input extends Joined>([first, second]: Pair<Input>): Input {
  return { ...first, second };
}

/** One seat's intents. The invincibility assist covers both. */
export function inputOfSeat<Input extends Joined>(input: Input, seat: Seat, idle: Input): Input {
  return seat === 0 ? input : { ...idle, ...input.second, invincible: input.invincible };
}
