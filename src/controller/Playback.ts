import type { Run } from '../model/core/Run';
import { secondsToTicks } from '../model/core/time';
import type { BaseInput, World, WorldEvent } from '../model/core/World';
import { tableOf } from '../model/records/ScoreBook';
import type { DrawOptions, GameView, Overlay } from '../view/GameLook';
import { modeById, type GameDefinition } from './GameDefinition';
import type { Shell } from './Shell';

const OUTRO_TICKS = secondsToTicks(2);

/** A run joined to its view. A player's game and the menu's demo are both one of these. */
export class Playback {
  private readonly view: GameView<World, WorldEvent>;
  private ticksSinceEnd = 0;

  constructor(
    private readonly shell: Shell,
    readonly game: GameDefinition,
    readonly run: Run,
  ) {
    this.view = game.look.createView();
  }

  /** The level, where one was chosen; otherwise the mode. */
  get subtitle(): string {
    return this.run.setup.level?.name ?? modeById(this.game, this.run.setup.mode).name;
  }

  /** The run is over, and its last explosion has had time to play out. */
  get hasPlayedOut(): boolean {
    return this.ticksSinceEnd >= OUTRO_TICKS;
  }

  step(input: BaseInput): readonly WorldEvent[] {
    if (this.run.isOver) this.ticksSinceEnd++;
    const events = this.run.step(input);
    this.view.advance(this.run.world, events);
    return events;
  }

  draw(blend: number): void {
    // An ended world is still, so blending its last two ticks again and again would make it shiver.
    const options = this.drawOptions(this.run.isOver ? 1 : blend);
    this.view.draw(this.shell.frame.panel.context, this.run.world, options);
  }

  overlay(): Overlay<BaseInput> | null {
    return this.view.overlay?.(this.run.world, this.drawOptions(1)) ?? null;
  }

  private drawOptions(blend: number): DrawOptions {
    const { preferences, records, hints } = this.shell;
    return {
      blend,
      reducedMotion: preferences.reducedMotion,
      bestScore: records.book.bestOf(tableOf(this.run)),
      labelFor: (action) => hints.labelFor(preferences.bindingsOf(this.game), action),
    };
  }
}
