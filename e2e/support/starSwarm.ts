// The shell's tests play Star Swarm, and learn what happened in it from the save that pausing writes.
import { expect } from '@playwright/test';
import { Run } from '../../src/model/core/Run';
import type { GalagaWorld } from '../../src/model/galaga/GalagaWorld';
import { galagaRules } from '../../src/model/galaga/rules';
import type { App } from './App';
import type { DataFolder } from './DataFolder';

/** A run with points on the board, a moment before its last ship is lost. */
export function doomedRun(ticksToLive = 30) {
  const play = (until: number) => {
    const run = Run.start(galagaRules, { mode: 'arcade', seed: 1, level: null, ranked: true });
    while (!run.isOver && run.ticks < until)
      run.step({ ...galagaRules.idleInput, fire: run.ticks < 600 } as any);
    return run;
  };
  return play(play(Infinity).ticks - ticksToLive);
}

/** Waits for a save later than `afterTick`. */
export async function savedWorld(data: DataFolder, afterTick: number) {
  await expect.poll(() => data.saveOf('galaga')?.ticks ?? -1).toBeGreaterThan(afterTick);
  return data.savedRun(galagaRules).world as GalagaWorld;
}

/** From the Main Menu, with a stopped clock, to Game Over with a few hundred points. */
export async function scoreAndEndRun(app: App) {
  await app.press('Play');
  await app.hold('Space', 6);
  await app.keyboard.press('Escape');
  await app.press('End Run');
}
