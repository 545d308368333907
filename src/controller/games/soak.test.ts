// Random hands on every game. `npm test` plays one run a mode; `npm run soak` plays a thousand in all.
import { expect, test } from 'vitest';
import { secondsToTicks } from '../../model/core/time';
import { variantsOf } from '../testing/variants';
import { loadGames } from '.';

const GAMES = await loadGames();

const MODES = variantsOf(GAMES);
const RUNS_A_MODE = process.env.npm_lifecycle_event === 'soak' ? Math.ceil(1000 / MODES.length) : 1;

const MASHING_TICKS = secondsToTicks(180);
const ESCAPE_TICKS = secondsToTicks(300);
const CHECK_EVERY_TICKS = 120;

test.each(MODES)(
  `%s survives random input, and can be played on from wherever that leads (runs: ${RUNS_A_MODE})`,
  { timeout: 3_600_000 },
  (_name, { start, autopilot, randomPilot }) => {
    for (let seed = 1; seed <= RUNS_A_MODE; seed++) {
      const run = start(seed);
      const masher = randomPilot(seed);
      while (!run.isOver && run.ticks < MASHING_TICKS) {
        run.step(masher.decide(null));
        // A snapshot refuses NaN and Infinity in any field.
        if (run.ticks % CHECK_EVERY_TICKS === 0) run.world.snapshot();
      }

      const { score, level } = run.world;
      const hasMovedOn = () => run.isOver || run.world.score > score || run.world.level > level;
      const pilot = autopilot();
      while (!hasMovedOn() && run.ticks < MASHING_TICKS + ESCAPE_TICKS) run.step(pilot.decide(run.world));
      expect(hasMovedOn(), `seed ${seed} is stuck`).toBe(true);
      expect(run.result().score, `seed ${seed}`).toBeGreaterThanOrEqual(0);
    }
  },
);
