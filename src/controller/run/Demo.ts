import type { Pilot } from '../../model/core/GameRules';
import type { Rect } from '../../model/core/geometry';
import { Run } from '../../model/core/Run';
import { secondsToTicks } from '../../model/core/time';
import type { BaseInput, World, WorldEvent } from '../../model/core/World';
import { UNAIDED } from '../../model/records/StoredRun';
import type { GameFrame } from '../../view/GameFrame';
import type { GameDefinition } from '../GameDefinition';
import type { GameLibrary } from '../services/GameLibrary';
import type { GameLoop, LoopClient } from '../services/GameLoop';
import type { Preferences } from '../services/Preferences';
import type { Present, RunPresenter } from './RunPresenter';
import type { RunStarter } from './RunStarter';

/** The menu is drawn first, and a player who is leafing through the games waits for none of their demos. */
const DELAY_TICKS = secondsToTicks(0.2);

/** A run opens quietly, so the demo joins it once there is something to see. It catches up over several frames. */
const HEAD_START_TICKS = secondsToTicks(12);
const CATCH_UP_TICKS_A_FRAME = 90;

const OUTRO_TICKS = secondsToTicks(2);

export type CreateDemo = (gameId: string, mode: string, box: Rect, onStart: () => void) => Demo;

interface Showing {
  readonly game: GameDefinition;
  readonly run: Run;
  readonly presenter: RunPresenter;
  readonly pilot: Pilot<World, BaseInput>;
}

interface Dependencies {
  readonly frame: GameFrame;
  readonly loop: GameLoop;
  readonly preferences: Preferences;
  readonly library: GameLibrary;
  /** They load with the games. */
  readonly runs: () => { readonly present: Present; readonly starter: Pick<RunStarter, 'nextSeed'> };
}

/** Attract mode: a game plays itself in a box, by its autopilot. It makes no sound and stores nothing. */
export class Demo implements LoopClient {
  private showing: Showing | null = null;
  private ticksUntilNextRun = DELAY_TICKS;
  private isOnShow = false;

  constructor(
    private readonly deps: Dependencies,
    private readonly gameId: string,
    private readonly mode: string,
    private readonly box: Rect,
    private readonly onStart: () => void,
  ) {}

  tick(): void {
    if (this.showing?.run.isOver !== false && --this.ticksUntilNextRun <= 0) this.startRun();
    if (this.showing !== null && this.isOnShow) this.showing.presenter.show(step(this.showing));
  }

  draw(blend: number): void {
    const { frame, loop, preferences } = this.deps;
    const { showing } = this;
    if (showing === null || !(this.isOnShow || catchUp(showing))) return;
    if (!this.isOnShow) frame.showField(showing.game.look, this.box);
    this.isOnShow = true;
    showing.presenter.draw(blend);
    if (preferences.reducedMotion) loop.stop();
  }

  private startRun(): void {
    const game = this.deps.library.find(this.gameId);
    if (game === undefined) return;
    const { starter, present } = this.deps.runs();
    const run = Run.start(game.rules, {
      mode: this.mode,
      seed: starter.nextSeed(),
      level: null,
      ranked: false,
    });
    const presenter = present(game, { run, standing: UNAIDED });
    this.showing = { game, run, presenter, pilot: game.rules.createAutopilot() };
    this.ticksUntilNextRun = OUTRO_TICKS;
    this.isOnShow = false;
    this.onStart();
  }
}

/** True once the head start is behind it. */
function catchUp(showing: Showing): boolean {
  for (let tick = 0; tick < CATCH_UP_TICKS_A_FRAME; tick++) step(showing);
  return showing.run.isOver || showing.run.ticks >= HEAD_START_TICKS;
}

function step({ run, pilot }: Showing): readonly WorldEvent[] {
  return run.isOver ? [] : run.step(pilot.decide(run.world));
}
