import { RandomPilot } from '../../model/core/RandomPilot';
import { Run } from '../../model/core/Run';
import { DEFAULT_OPTIONS } from '../../model/core/RunOptions';
import { seatPilots } from '../../model/core/seatPilots';
import type { GameDefinition } from '../GameDefinition';

/** Every mode of every game, for one and, where it can be, for two: its name, and how to start it and play it. */
export function variantsOf(games: GameDefinition[]) {
  return games.flatMap(({ rules, look }) =>
    rules.modes.flatMap(({ id: mode, hasTwoSeats }) =>
      (hasTwoSeats ? ([1, 2] as const) : ([1] as const)).map((seats) => {
        const options = { ...DEFAULT_OPTIONS, seats };
        const variant = {
          rules,
          look,
          seats,
          start: (seed: number) => Run.start(rules, { mode, seed, options, level: null, ranked: true }),
          autopilot: () => seatPilots(seats, (seat) => rules.createAutopilot(seat)),
          randomPilot: (seed: number) =>
            seatPilots<any, any>(seats, (seat) => new RandomPilot(rules, seed + seat)),
        };
        return [`${rules.id} ${mode}${seats === 2 ? ' for two' : ''}`, variant] as const;
      }),
    ),
  );
}
