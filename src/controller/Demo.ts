import type { Pilot } from '../model/core/GameRules';
import type { Rect } from '../model/core/geometry';
import { Run } from '../model/core/Run';
import { secondsToTicks } from '../model/core/time';
import type { BaseInput, World } from '../model/core/World';
import { UNAIDED } from '../model/records/StoredRun';
import { gameById } from './GameDefinition';
import type { LoopClient } from './GameLoop';
import { Playback } from './Playback';
import type { Shell } from './Shell';

/** The menu is drawn first, and a player who is leafing through the games waits for none of their demos. */
const DELAY_TICKS = secondsToTicks(0.2);

/** A run opens quietly, so the demo joins it once there is something to see. It catches up over several frames. */
const HEAD_START_TICKS = secondsToTicks(12);
const CATCH_UP_TICKS_A_FRAME = 90;

const OUTRO_TICKS = secondsToTicks(2);

interface Showing {
  readonly playback: Playback;
  readonly pilot: Pilot<World, BaseInput>;
}

/** Attract mode: a game plays itself in a box, by its autopilot. It makes no sound and stores nothing. */
export class Demo implements LoopClient {
  private showing: Showing | null = null;
  private ticksUntilNextRun = DELAY_TICKS;
  private isOnShow = false;

  constructor(
    private readonly shell: Shell,
    private readonly gameId: string,
    private readonly mode: string,
    private readonly box: Rect,
    private readonly onStart: () => void,
  ) {}

  tick(): void {
    if (!this.shell.library.isLoaded) return;
    if (this.showing?.playback.run.isOver !== false && --this.ticksUntilNextRun <= 0) this.startRun();
    if (this.showing !== null && this.isOnShow) this.showing.playback.show(this.step(this.showing));
  }

  draw(blend: number): void {
    const { showing, shell } = this;
    if (showing === null || !(this.isOnShow || this.catchUp(showing))) return;
    if (!this.isOnShow) shell.frame.showField(showing.playback.game.look, this.box);
    this.isOnShow = true;
    showing.playback.draw(blend);
    if (shell.preferences.reducedMotion) shell.loop.stop();
  }

  private startRun(): void {
    const { shell, mode } = this;
    const game = gameById(shell.library.games, this.gameId);
    const run = Run.start(game.rules, { mode, seed: shell.runs.nextSeed(), level: null, ranked: false });
    this.showing = {
      playback: new Playback(shell, game, { run, standing: UNAIDED }),
      pilot: game.rules.createAutopilot(),
    };
    this.ticksUntilNextRun = OUTRO_TICKS;
    this.isOnShow = false;
    this.onStart();
  }

  /** True once the head start is behind it. */
  private catchUp(showing: Showing): boolean {
    const { run } = showing.playback;
    for (let tick = 0; tick < CATCH_UP_TICKS_A_FRAME; tick++) this.step(showing);
    return run.isOver || run.ticks >= HEAD_START_TICKS;
  }

  private step({ playback: { run }, pilot }: Showing): ReturnType<Run['step']> {
    return run.isOver ? [] : run.step(pilot.decide(run.world));
  }
}
