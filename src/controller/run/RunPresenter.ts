import type { Run } from '../../model/core/Run';
import type { Seat } from '../../model/core/seats';
import { secondsToTicks } from '../../model/core/time';
import type { World, WorldEvent } from '../../model/core/World';
import { isForTwo, seatNamesOf, tableOf, type PlayedRun } from '../../model/records/earnings';
import { Recorder } from '../../model/replay/Recorder';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SILENCE } from '../../view/audio/Soundtrack';
import { graphicsResets } from '../../view/core/graphicsReset';
import type { GameFrame } from '../../view/GameFrame';
import type { DrawOptions, GameView } from '../../view/GameLook';
import type { GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Seats } from '../input/Seats';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import type { OverlayHost } from './OverlayHost';

/** A rewind goes back in steps shorter than this. */
const SHORT_STEP_TICKS = secondsToTicks(2);

/** For a frame: the options that are not the usual ones. */
type OwnOptions = (blend: number) => Partial<DrawOptions>;

export type Present = (game: GameDefinition, played: PlayedRun, ownOptions?: OwnOptions) => RunPresenter;

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly records: Records;
  readonly preferences: Preferences;
  readonly hints: Hints;
  readonly seats: Pick<Seats, 'controlsOf' | 'mouseSeat'>;
}

/** Shows and sounds a run, through its game's view. */
export class RunPresenter {
  private shown: { readonly run: Run; readonly view: GameView<World, WorldEvent> } | null = null;
  private resetsSeen = graphicsResets();

  constructor(
    private readonly deps: Dependencies,
    private readonly game: GameDefinition,
    /** A player's recorder, a replay, or the menu's demo. */
    private readonly played: PlayedRun,
    private readonly ownOptions?: OwnOptions,
  ) {}

  private get run(): Run {
    return this.played.run;
  }

  /** A rewind or a seek puts another run in this one's place, and the old view's sparks must not follow it there. */
  private get view(): GameView<World, WorldEvent> {
    // A view keeps pictures of its own, which a reset of the graphics card wipes.
    if (this.resetsSeen !== graphicsResets()) this.shown = null;
    this.resetsSeen = graphicsResets();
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
    const { audio } = this.deps;
    const { soundtrack } = this.game.look;
    const { world, isOver } = this.run;
    for (const cue of events.flatMap((event) => soundtrack.cuesFor(event, world))) audio.play(cue);
    audio.setAmbience(isOver ? SILENCE : soundtrack.ambienceOf(world));
  }

  draw(blend: number): void {
    // An ended world is still, so blending its last two ticks again and again would make it shiver.
    const options = this.drawOptions(this.run.isOver ? 1 : blend);
    this.deps.frame.panel.paint((context) => this.view.draw(context, this.run.world, options));
  }

  /** With all that a demo leaves out: the game's own controls, and the score for screen readers. */
  drawInFull(blend: number, overlay: OverlayHost): void {
    this.draw(blend);
    overlay.update(this.view.overlay?.(this.run.world, this.drawOptions(1)) ?? null);
    this.deps.frame.panel.scoreText = this.game.rules.formatScore(this.run.world.score);
  }

  private drawOptions(blend: number): DrawOptions {
    const { preferences, records, seats } = this.deps;
    return {
      blend,
      reducedMotion: preferences.reducedMotion,
      bestScore: records.book.bestOf(tableOf(this.played)),
      isWatched: !(this.played instanceof Recorder),
      labelFor: (action, seat = 0) => this.labelFor(action, seat),
      ...(isForTwo(this.run) && { seatNames: seatNamesOf(this.played.standing), mouseSeat: seats.mouseSeat }),
      ...this.ownOptions?.(blend),
    };
  }

  private labelFor(action: string, seat: Seat): string {
    const { preferences, hints, seats } = this.deps;
    if (!isForTwo(this.run)) return hints.labelFor(preferences.bindingsOf(this.game), action);
    const { device, bindings } = seats.controlsOf(this.game)[seat];
    return hints.on(device).labelFor(bindings, action);
  }
}
