// Random hands on every game. `npm test` plays one run a mode; `npm run soak` plays a thousand in all.
import { expect, test } from 'vitest';
import { RandomPilot } from '../../model/core/RandomPilot';
import { Run } from '../../model/core/Run';
import { secondsToTicks } from '../../model/core/time';
import { loadGames } from '.';

const GAMES = await loadGames();

const MODES = GAMES.flatMap(({ rules }) => rules.modes.map(({ id }) => [rules.id, id, rules] as const));
const RUNS_A_MODE = process.env.npm_lifecycle_event === 'soak' ? Math.ceil(1000 / MODES.length) : 1;

const MASHING_TICKS = secondsToTicks(180);
const ESCAPE_TICKS = secondsToTicks(300);
const CHECK_EVERY_TICKS = 120;

test.each(MODES)(
  `%s %s survives random input, and can be played on from wherever that leads (runs: ${RUNS_A_MODE})`,
  { timeout: 3_600_000 },
  (_game, mode, rules) => {
    for (let seed = 1; seed <= RUNS_A_MODE; seed++) {
      const run = Run.start(rules, { mode, seed, level: null, ranked: true });
      const masher = new RandomPilot(rules, seed);
      while (!run.isOver && run.ticks < MASHING_TICKS) {
        run.step(masher.decide());
        // A snapshot refuses NaN and Infinity in any field.
        if (run.ticks % CHECK_EVERY_TICKS === 0) run.world.snapshot();
      }

      const { score, level } = run.world;
      const hasMovedOn = () => run.isOver || run.world.score > score || run.world.level > level;
      const pilot = rules.createAutopilot();
      while (!hasMovedOn() && run.ticks < MASHING_TICKS + ESCAPE_TICKS) run.step(pilot.decide(run.world));
      expect(hasMovedOn(), `seed ${seed} is stuck`).toBe(true);
      expect(run.result().score, `seed ${seed}`).toBeGreaterThanOrEqual(0);
    }
  },
);
