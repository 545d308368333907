import { pairOf, SEATS, type Pair, type Seat } from '../../model/core/seats';
import { isForTwo, isPractice, seatNamesOf, slotFor, tableOf } from '../../model/records/earnings';
import type { Replay } from '../../model/records/Replay';
import type { Recorder } from '../../model/replay/Recorder';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { playScene, type SeatPanel } from '../../view/screens/playScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { labelOf, type GameDefinition } from '../GameDefinition';
import type { Devices } from '../input/Devices';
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
import type { Dialogs } from '../services/Dialogs';
import type { GameLoop } from '../services/GameLoop';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import { scoreRowOf } from './scoreRowOf';
import type { Screen } from './Screen';
import type { GameAndMode } from './transitions';

interface Dependencies {
  readonly frame: GameFrame;
  readonly loop: GameLoop;
  readonly audio: AudioPlayer;
  readonly devices: Devices;
  readonly hints: Hints;
  readonly dialogs: Dialogs;
  readonly records: Records;
  readonly preferences: Preferences;
  readonly starter: RunStarter;
  readonly scorekeeper: Scorekeeper;
  readonly seats: Seats;
  readonly createPlayLoop: (run: OpenedRun) => PlayLoop;
}

interface Exits {
  readonly finish: (run: FinishedRun) => void;
  readonly restart: (run: OpenedRun) => void;
  readonly settings: (game: GameDefinition) => void;
  readonly howToPlay: (chosen: GameAndMode) => void;
  readonly quit: () => void;
}

/** Starts, pauses and ends a player's run. */
export class GameScreen implements Screen {
  readonly name = 'game';
  private readonly game: GameDefinition;
  private readonly recorder: Recorder;
  private readonly play: PlayLoop;
  private readonly isForTwo: boolean;
  private readonly rival: Replay | undefined;
  private opensPaused: boolean;

  constructor(
    private readonly deps: Dependencies,
    opened: OpenedRun,
    private readonly exits: Exits,
  ) {
    this.game = opened.game;
    this.recorder = opened.recorder;
    this.rival = opened.rival;
    this.opensPaused = opened.startsPaused;
    this.play = deps.createPlayLoop(opened);
    this.isForTwo = isForTwo(this.recorder.run);
    deps.seats.players = this.isForTwo ? (this.recorder.standing.players ?? deps.seats.usualPlayers) : null;
    this.recorder.changeStanding({ players: deps.seats.players });
  }

  open(): void {
    const { frame } = this.deps;
    const { look } = this.game;
    frame.backdrop.showSideArt(look);
    frame.showField(look);
    frame.screen.show(() => this.compose());
    frame.cursor = look.cursor ?? 'default';
    this.play.show();
    if (this.opensPaused) this.showPauseMenu();
    else this.resume();
    // Every way back to it began in the pause menu.
    this.opensPaused = true;
  }

  /** There is nothing to pause in a run that has ended, so Game Over opens without waiting any longer. */
  pause(): void {
    const { dialogs, scorekeeper, audio } = this.deps;
    if (dialogs.isOpen) return;
    this.play.halt();
    this.deps.devices.isShared = false;
    if (this.play.finished !== null) return this.exits.finish({ ...this.play.finished, rival: this.rival });
    scorekeeper.save(this.recorder);
    this.showPauseMenu();
    audio.play({ effect: SHELL_SOUNDS.pause });
  }

  /** A gamepad can take over a half of the keyboard that nobody is using. Esc closes a shop before it pauses. */
  capture(press: Press): boolean {
    if (this.isForTwo && this.deps.seats.claim(press) !== undefined) this.deps.frame.screen.refresh();
    return press.code === 'Escape' && !press.repeat && this.play.dismissOverlay();
  }

  noteFault(): void {
    this.deps.devices.isShared = false;
    const { run } = this.recorder;
    if (!isPractice(run)) this.deps.records.reportCrash(slotFor(run));
  }

  private showPauseMenu(): void {
    const { loop, audio, dialogs, starter, scorekeeper } = this.deps;
    const { exits, game, rival } = this;
    const { run } = this.recorder;
    loop.stop();
    audio.hush();
    dialogs.openMenu({
      title: 'Paused',
      accent: game.look.accent,
      actions: [
        ['Resume', () => this.resume()],
        [
          'Restart',
          () =>
            rival ? starter.race(game, rival, exits.restart) : starter.again(game, run.setup, exits.restart),
        ],
        ...(this.isForTwo ? [['Change Devices', () => this.fillSeats(...SEATS)] as const] : []),
        ['Settings', () => exits.settings(game)],
        ['How to Play', () => exits.howToPlay({ game, mode: this.recorder.run.setup.mode })],
        ['End Run', () => exits.finish({ ...scorekeeper.end(game, this.recorder), rival })],
        // Pausing has saved already.
        [isPractice(run) ? 'Quit' : 'Save and Quit', () => exits.quit()],
      ],
    });
    if (this.isForTwo) this.fillSeats();
  }

  private fillSeats(...toVacate: Seat[]): void {
    this.deps.seats.vacate(...toVacate);
    askForDevices(this.deps, seatNamesOf(this.recorder.standing));
  }

  private resume(): void {
    const { loop, dialogs, devices, frame, records, seats } = this.deps;
    if (this.isForTwo && seats.vacant !== undefined)
      return dialogs.isOpen ? this.fillSeats() : this.showPauseMenu();
    const controls = new RunControls(this.deps, this.game);

    dialogs.closeAll();
    devices.isShared = this.isForTwo;
    // The panels name each seat's keys.
    if (this.isForTwo) frame.screen.refresh();
    // The mouse was only pressing a button, so where it lies says nothing about where to go.
    devices.mouse.rest();
    loop.start({
      speed: records.settings.speedPercent / 100,
      keepsScreenAwake: true,
      tick: () => {
        const result = this.play.tick(controls);
        devices.endTick();
        if (result === 'finished') this.pause();
        if (result === 'leaves') this.saveAndQuit();
      },
      draw: (blend) => this.play.draw(blend),
    });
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

  private compose(): Scene {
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
