import type { Run } from '../model/core/Run';
import { secondsToTicks } from '../model/core/time';
import type { BaseInput, World, WorldEvent } from '../model/core/World';
import { tableOf, type PlayedRun } from '../model/records/earnings';
import type { TableId } from '../model/records/ScoreBook';
import { SILENCE } from '../view/audio/Soundtrack';
import type { DrawOptions, GameView, Overlay } from '../view/GameLook';
import { modeById, type GameDefinition } from './GameDefinition';
import type { Shell } from './Shell';

/** A rewind goes back in steps shorter than this. */
const SHORT_STEP_TICKS = secondsToTicks(2);

/** Whatever holds a run: a player's recorder, a replay, or the menu's demo. */
export type RunSource = PlayedRun;

/** A run joined to its view and its sound. */
export class Playback<Source extends RunSource = RunSource> {
  private shown: { readonly run: Run; readonly view: GameView<World, WorldEvent> } | null = null;

  constructor(
    private readonly shell: Shell,
    readonly game: GameDefinition,
    readonly source: Source,
  ) {}

  get run(): Run {
    return this.source.run;
  }

  get table(): TableId {
    return tableOf(this.source);
  }

  /** The level, where one was chosen, or else the mode. */
  get subtitle(): string {
    const name = this.table.level?.name ?? modeById(this.game, this.run.setup.mode).name;
    return this.source.standing.assisted ? `${name}, assisted` : name;
  }

  get scoreText(): string {
    return this.game.rules.formatScore(this.run.world.score);
  }

  /** A rewind or a seek puts another run in this one's place, and the old view's sparks must not follow it there. */
  private get view(): GameView<World, WorldEvent> {
    const { shown, run } = this;
    if (shown?.run === run) return shown.view;
    const ticksBack = (shown?.run.ticks ?? -Infinity) - run.ticks;
    const kept = ticksBack >= 0 && ticksBack <= SHORT_STEP_TICKS ? shown?.view.rewound?.() : undefined;
    this.shown = { run, view: kept ?? this.game.look.createView() };
    return this.shown.view;
  }

  /** Call after every tick, also once the run is over, so that its last explosion plays out. */
  show(events: readonly WorldEvent[]): void {
    this.view.advance(this.run.world, events);
  }

  sound(events: readonly WorldEvent[]): void {
    const { audio } = this.shell;
    const { soundtrack } = this.game.look;
    for (const cue of events.flatMap((event) => soundtrack.cuesFor(event))) audio.play(cue);
    audio.setAmbience(this.run.isOver ? SILENCE : soundtrack.ambienceOf(this.run.world));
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
      bestScore: records.book.bestOf(this.table),
      labelFor: (action) => hints.labelFor(preferences.bindingsOf(this.game), action),
    };
  }
}
