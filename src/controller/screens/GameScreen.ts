import { pairOf, SEATS, type Pair, type Seat } from '../../model/core/seats';
import { isForTwo, isPractice, seatNamesOf, slotFor, tableOf } from '../../model/records/earnings';
import type { Recorder } from '../../model/replay/Recorder';
import type { GameLook } from '../../view/GameLook';
import type { Action } from '../../view/screens/parts';
import { playScene, type SeatPanel } from '../../view/screens/playScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { labelOf, type GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Press } from '../input/PressListener';
import type { Seats } from '../input/Seats';
import { askForDevices } from '../run/askForDevices';
import { subtitleOf } from '../run/describe';
import type { PlayLoop } from '../run/PlayLoop';
import { RunControls } from '../run/RunControls';
import type { FinishedRun, OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { Scorekeeper } from '../run/Scorekeeper';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import { PlayScreen, type PlayDependencies, type PlayExits } from './PlayScreen';
import { scoreRowOf } from './scoreRowOf';

interface Dependencies extends PlayDependencies {
  readonly hints: Hints;
  readonly records: Records;
  readonly preferences: Preferences;
  readonly starter: RunStarter;
  readonly scorekeeper: Scorekeeper;
  readonly seats: Seats;
  readonly createPlayLoop: (run: OpenedRun) => PlayLoop;
}

interface Exits extends PlayExits {
  readonly finish: (run: FinishedRun) => void;
  readonly restart: (run: OpenedRun) => void;
  readonly quit: () => void;
}

/** Starts, pauses and ends a player's run. */
export class GameScreen extends PlayScreen<Dependencies, Exits> {
  readonly name = 'game';
  protected readonly play: PlayLoop;
  protected readonly look: GameLook;
  private readonly game: GameDefinition;
  private readonly recorder: Recorder;
  private readonly isForTwo: boolean;

  constructor(deps: Dependencies, opened: OpenedRun, exits: Exits) {
    super(deps, exits, opened.startsPaused);
    this.game = opened.game;
    this.look = opened.game.look;
    this.recorder = opened.recorder;
    this.play = deps.createPlayLoop(opened);
    this.isForTwo = isForTwo(this.recorder.run);
    deps.seats.players = this.isForTwo ? (this.recorder.standing.players ?? deps.seats.usualPlayers) : null;
    this.recorder.changeStanding({ players: deps.seats.players });
  }

  /** A gamepad can take over a half of the keyboard that nobody is using. */
  override capture(press: Press): boolean {
    if (this.isForTwo && this.deps.seats.claim(press) !== undefined) this.deps.frame.screen.refresh();
    return super.capture(press);
  }

  noteFault(): void {
    this.deps.devices.isShared = false;
    const { run } = this.recorder;
    if (!isPractice(run)) this.deps.records.reportCrash(slotFor(run));
  }

  protected halt(): 'kept' | 'left' {
    const { play, deps } = this;
    play.halt();
    deps.devices.isShared = false;
    if (play.finished === null) deps.scorekeeper.save(this.recorder);
    else this.exits.finish(play.finished);
    return play.finished === null ? 'kept' : 'left';
  }

  protected pauseActions(): Action[] {
    const { starter, scorekeeper } = this.deps;
    const { exits, game, recorder } = this;
    const { run, rival } = recorder;
    const restart = (): void =>
      rival
        ? starter.raceOn(game, run.setup, rival, exits.restart)
        : starter.again(game, run.setup, exits.restart);
    return [
      ['Restart', restart],
      ...(this.isForTwo ? [['Change Devices', () => this.fillSeats(...SEATS)] as const] : []),
      ...this.helpActions({ game, mode: run.setup.mode }),
      ['End Run', () => exits.finish(scorekeeper.end(game, recorder))],
      // Pausing has saved already.
      [isPractice(run) ? 'Quit' : 'Save and Quit', () => exits.quit()],
    ];
  }

  protected override showPauseMenu(): void {
    super.showPauseMenu();
    if (this.isForTwo) this.fillSeats();
  }

  protected resume(): void {
    const { dialogs, devices, records, seats } = this.deps;
    if (this.isForTwo && seats.vacant !== undefined)
      return dialogs.isOpen ? this.fillSeats() : this.showPauseMenu();
    const controls = new RunControls(this.deps, this.game);
    devices.isShared = this.isForTwo;
    this.startLoop(records.settings.speedPercent, () => {
      const result = this.play.tick(controls);
      devices.endTick();
      if (result === 'finished') this.pause();
      if (result === 'leaves') this.saveAndQuit();
    });
  }

  private fillSeats(...toVacate: Seat[]): void {
    this.deps.seats.vacate(...toVacate);
    askForDevices(this.deps, seatNamesOf(this.recorder.standing));
  }

  private saveAndQuit(): void {
    this.deps.scorekeeper.save(this.recorder);
    this.exits.quit();
  }

  private describeSeats(): Pair<SeatPanel> {
    const { seats, hints } = this.deps;
    const names = seatNamesOf(this.recorder.standing);
    const controls = seats.controlsOf(this.game);
    return pairOf((seat) => ({
      name: names[seat],
      hints: hints
        .on(controls[seat].device)
        .forPlay(controls[seat].bindings.inMode(this.recorder.run.setup.mode)),
    }));
  }

  protected compose(): Scene {
    const { frame, records, hints, preferences } = this.deps;
    const { game, recorder } = this;
    const [best] = records.book.entriesOf(tableOf(recorder));
    return playScene({
      game: labelOf(game),
      look: game.look,
      subtitle: subtitleOf(game, recorder),
      best: best === undefined ? null : scoreRowOf(game, best),
      hints: hints.forPlay(preferences.bindingsOf(game).inMode(recorder.run.setup.mode)),
      seats: this.isForTwo ? this.describeSeats() : null,
      isAssisted: recorder.standing.assisted,
      onPause: () => this.pause(),
      window: frame.visibleStage,
      field: frame.fieldOnStage,
    });
  }
}
