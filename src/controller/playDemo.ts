import type { Rect } from '../model/core/geometry';
import { Run } from '../model/core/Run';
import { secondsToTicks } from '../model/core/time';
import type { GameDefinition } from './GameDefinition';
import { Playback } from './Playback';
import type { Shell } from './Shell';

/** A run opens quietly, so the demo joins it once there is something to see. */
const HEAD_START_TICKS = secondsToTicks(12);
const OUTRO_TICKS = secondsToTicks(2);

/** Plays a game in a box by its autopilot. It makes no sound and stores nothing. */
export function playDemo(shell: Shell, game: GameDefinition, mode: string, box: Rect): void {
  const run = Run.start(game.rules, { mode, seed: shell.runs.nextSeed(), level: null, ranked: false });
  const pilot = game.rules.createAutopilot();
  while (run.ticks < HEAD_START_TICKS && !run.isOver) run.step(pilot.decide(run.world));

  const playback = new Playback(shell, game, { run });
  let ticksSinceEnd = 0;
  shell.loop.stop();
  shell.frame.showField(game.look, box);
  playback.draw(1);
  if (shell.preferences.reducedMotion) return;

  shell.loop.start({
    tick: () => {
      playback.show(run.isOver ? [] : run.step(pilot.decide(run.world)));
      if (run.isOver && ++ticksSinceEnd >= OUTRO_TICKS) playDemo(shell, game, mode, box);
    },
    draw: (blend) => playback.draw(blend),
  });
}
