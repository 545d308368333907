import type { Rect } from '../../model/core/geometry';
import type { Attempt } from '../../model/pentathlon/Attempt';
import type { Turn } from '../../model/pentathlon/Contest';
import type { Settings } from '../../model/records/Settings';
import { UNAIDED } from '../../model/records/StoredRun';
import type { GameLook } from '../../view/GameLook';
import type { Action } from '../../view/screens/parts';
import { underHeatBar } from '../../view/screens/pentathlon/heatBarScene';
import { playScene } from '../../view/screens/playScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById, labelOf, type GameDefinition } from '../GameDefinition';
import type { Bindings } from '../input/Bindings';
import type { Hints } from '../input/Hints';
import type { Seats } from '../input/Seats';
import { RunControls } from '../run/RunControls';
import type { Present } from '../run/RunPresenter';
import { PlayScreen, type PlayDependencies, type PlayExits } from '../screens/PlayScreen';
import type { GameLibrary } from '../services/GameLibrary';
import type { Records } from '../services/Records';
import { bindingsFor } from './bindingsFor';
import { HeatLoop } from './HeatLoop';
import type { Logbooks } from './Logbooks';
import type { Meet, MeetSoFar } from './Meet';

/** The first leaves time to read the objective and look at the field. */
const COUNT_IN_SECONDS = { first: 3, again: 0.9 };

interface Dependencies extends PlayDependencies {
  readonly hints: Hints;
  readonly seats: Seats;
  readonly library: GameLibrary;
  readonly records: Pick<Records, 'settings' | 'settingsOf'>;
  readonly logbooks: Logbooks;
  readonly present: Present;
}

interface Exits extends PlayExits {
  readonly finish: (meet: MeetSoFar) => void;
  readonly retry: (meet: Meet) => void;
  readonly quit: () => void;
}

/** Starts, pauses and ends one turn of a meet. It saves no run and enters no top ten. */
export class HeatScreen extends PlayScreen<Dependencies, Exits> {
  readonly name = 'event';
  protected readonly play: HeatLoop;
  /** The field stands under a bar, so no game frames itself here. */
  protected readonly look: GameLook;
  protected override readonly fieldBox = (): Rect => underHeatBar(this.deps.frame.visibleStage);
  private readonly turn: Turn;
  private readonly game: GameDefinition;
  private readonly attempt: Attempt;
  private countIn: keyof typeof COUNT_IN_SECONDS;
  private isNewBest = false;

  constructor(
    deps: Dependencies,
    private readonly meet: Meet,
    exits: Exits,
  ) {
    super(deps, exits, false);
    this.countIn = meet.kind === 'event' && meet.isRetry ? 'again' : 'first';
    const { turn } = meet.contest;
    if (turn === null) throw new Error('Every turn has been played.');
    this.turn = turn;
    const game = (this.game = gameById(deps.library.games, turn.heat.rules.id));
    const ghost = meet.contest.ghostAt(turn.heat);
    const attempt = (this.attempt = meet.contest.attemptFor(turn));
    const presenter = deps.present(game, { run: attempt.run, standing: UNAIDED }, (blend) => ({
      ghost: ghost?.whereaboutsAt(attempt.ticks, blend) ?? null,
      isWatched: false,
      isInEvent: true,
      bestScore: 0,
      labelFor: (action) => deps.hints.labelFor(this.bindings, action),
    }));
    this.look = { ...game.look, framing: undefined };
    this.play = new HeatLoop(deps, { game, attempt, ghost, presenter });
  }

  /** The entrant's own, who in a party need not be the playing profile. */
  private get settings(): Settings {
    const { records } = this.deps;
    return { ...records.settings, ...records.settingsOf(this.turn.entrant.profile) };
  }

  private get bindings(): Bindings {
    return bindingsFor(this.game, this.settings, this.meet);
  }

  override open(): void {
    this.deps.audio.hush();
    super.open();
  }

  protected halt(): 'kept' | 'left' {
    if (this.attempt.isOver) this.finish();
    else this.keep();
    return this.attempt.isOver ? 'left' : 'kept';
  }

  protected pauseActions(): Action[] {
    const { exits, game, meet, turn } = this;
    return [
      meet.kind === 'event' ? ['Retry', () => this.retry()] : ['End Event', () => this.giveUp()],
      ...this.helpActions({ game, mode: turn.heat.event.mode }),
      // Pausing has kept a first try already. A party is left from its standings, which ask first.
      meet.kind === 'party'
        ? ['Standings', () => this.finish()]
        : [meet.kind === 'firstTry' ? 'Save and Quit' : 'Quit', () => exits.quit()],
    ];
  }

  protected resume(): void {
    const { settings, bindings, attempt, meet, play } = this;
    const controls = new RunControls(
      { ...this.deps, preferences: { bindingsOf: () => bindings }, records: { settings } },
      this.game,
    );
    meet.contest.assisted ||= settings.speedPercent < 100;
    play.countIn(COUNT_IN_SECONDS[this.countIn]);
    this.countIn = 'again';
    this.startLoop(settings.speedPercent, () => {
      if (meet.kind === 'event' && controls.isRewinding) return this.retry();
      const wasOver = attempt.isOver;
      const leaves = play.tick(controls);
      this.deps.devices.endTick();
      if (attempt.isOver && !wasOver) this.keep();
      if (play.isDone || leaves) this.pause();
    });
  }

  private keep(): void {
    const { logbooks } = this.deps;
    const { meet, attempt, turn } = this;
    if (meet.kind === 'firstTry') logbooks.keepDay(meet.card, meet.date, meet.contest);
    if (attempt.isOver) this.isNewBest = logbooks.keepIfBest(turn.entrant, attempt, meet.contest.assisted);
  }

  private finish(): void {
    this.exits.finish({ meet: this.meet, isNewBest: this.isNewBest });
  }

  private giveUp(): void {
    this.attempt.step({ ...this.game.rules.idleInput, endRun: true });
    this.keep();
    this.finish();
  }

  private retry(): void {
    this.exits.retry({ kind: 'event', isRetry: true, contest: this.meet.contest.again() });
  }

  protected compose(): Scene {
    const { frame, hints } = this.deps;
    const { game, look, meet } = this;
    const { entrant, heat } = this.turn;
    return playScene({
      game: labelOf(game),
      look,
      subtitle: meet.kind === 'party' ? entrant.name : heat.event.name,
      best: null,
      hints: hints.forPlay(this.bindings.inEvent(heat.event)),
      seats: null,
      isAssisted: meet.contest.assisted,
      onPause: () => this.pause(),
      window: underHeatBar(frame.visibleStage),
      field: frame.fieldOnStage,
    });
  }
}
