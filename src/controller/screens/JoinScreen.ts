import { otherSeat, pairOf, SEATS, type Pair, type Seat } from '../../model/core/seats';
import type { SeatPlayer } from '../../model/records/StoredRun';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { joinScene } from '../../view/screens/joinScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { labelOf, modeById } from '../GameDefinition';
import { cannotJoin, PAD, padCode } from '../input/codes';
import type { Hints } from '../input/Hints';
import { menuDirectionOf } from '../input/movement';
import type { Press } from '../input/PressListener';
import { GUEST, type Seats } from '../input/Seats';
import type { Records } from '../services/Records';
import type { Screen } from './Screen';
import type { GameAndMode } from './transitions';

/** Those that are named for each half of the keyboard. Any key on that side will do. */
const JOIN_KEYS = [
  ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
] as const;

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly records: Pick<Records, 'profiles'>;
  readonly seats: Seats;
}

interface Exits {
  readonly play: (chosen: GameAndMode) => void;
  readonly mainMenu: () => void;
}

/** Before a run for two: each presses a button on their own device, and picks a profile or Guest. */
export class JoinScreen implements Screen {
  readonly name = 'join';
  private players: Pair<SeatPlayer>;

  constructor(
    private readonly deps: Dependencies,
    private readonly chosen: GameAndMode,
    private readonly exits: Exits,
  ) {
    this.players = deps.seats.usualPlayers;
  }

  open(): void {
    const { frame, seats } = this.deps;
    seats.vacate(...SEATS);
    frame.backdrop.showWall(this.chosen.game.look);
    frame.screen.show(() => this.compose());
  }

  /** Frees the last seat that was taken, and only then leaves. */
  back(): void {
    const { seats } = this.deps;
    const taken = SEATS.findLast((seat) => seats.deviceIn(seat) !== null);
    if (taken === undefined) this.exits.mainMenu();
    else this.change(() => seats.vacate(taken));
  }

  capture(press: Press): boolean {
    const { seats } = this.deps;
    if (cannotJoin(press.code) || press.code.startsWith('Mouse')) return false;
    const seat = seats.seatOf(press);
    const isBack = press.code === padCode(PAD.b);
    if (seat === undefined) {
      if (!press.repeat && !isBack) this.change(() => seats.claim(press));
      return !isBack;
    }

    const direction = menuDirectionOf(press.code);
    if (isBack) this.change(() => seats.vacate(seat));
    else if (direction === 'left' || direction === 'right') this.turn(seat, direction === 'left' ? -1 : 1);
    else return false;
    return true;
  }

  private turn(seat: Seat, step: number): void {
    const taken = this.players[otherSeat(seat)].profile;
    const free = this.deps.records.profiles.filter(({ id }) => id !== taken);
    const choices = [...free.map(({ id, name }) => ({ name, profile: id })), GUEST];
    const index = choices.findIndex(({ profile }) => profile === this.players[seat].profile);
    const next = choices.at((index + step) % choices.length) ?? GUEST;
    this.change(() => (this.players = pairOf((each) => (each === seat ? next : this.players[each]))));
  }

  private change(act: () => unknown): void {
    act();
    this.deps.audio.play({ effect: SHELL_SOUNDS.move });
    this.deps.frame.screen.refresh();
  }

  private start(): void {
    const { seats, audio } = this.deps;
    if (seats.vacant !== undefined) return audio.play({ effect: SHELL_SOUNDS.refuse });
    seats.players = this.players;
    this.exits.play(this.chosen);
  }

  private compose(): Scene {
    const { seats, hints } = this.deps;
    const { game, mode } = this.chosen;
    const controls = seats.controlsOf(game, this.players);
    return joinScene({
      game: labelOf(game),
      mode: modeById(game, mode).name,
      seats: pairOf((seat) => ({
        name: this.players[seat].name,
        device: this.describeDevice(seat),
        freeKeys: hints.forCodes('', ...JOIN_KEYS[seats.freeHalfFor(seat)]).keys,
        hints: hints.on(controls[seat].device).forPlay(controls[seat].bindings.inMode(mode)),
        onTurn: (step) => this.turn(seat, step),
        onUseKeys: () => this.change(() => seats.claimKeys(seat)),
      })),
      onSwapMouse: seats.sharesKeyboard ? () => this.change(() => seats.swapMouse()) : null,
      hints: hints.forMenu('Start', 'Back'),
      onStart: () => this.start(),
      onBack: () => this.exits.mainMenu(),
    });
  }

  private describeDevice(seat: Seat): string | null {
    const { seats } = this.deps;
    const device = seats.deviceIn(seat);
    if (device === null) return null;
    if (device.kind === 'pad') return `Gamepad ${device.index + 1}`;
    const keys = seats.sharesKeyboard
      ? `${device.half === 0 ? 'Left' : 'Right'} of the keyboard`
      : 'Keyboard';
    return seats.mouseSeat === seat ? `${keys}, and the mouse` : keys;
  }
}
