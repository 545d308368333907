import { otherSeat, pairOf, SEATS, type Pair, type Seat } from '../../model/core/seats';
import type { SeatPlayer } from '../../model/records/StoredRun';
import type { GameDefinition } from '../GameDefinition';
import type { Records } from '../services/Records';
import { Bindings, type Device } from './Bindings';
import type { Devices } from './Devices';
import type { Press } from './PressListener';
import { deviceOf, halfBindings, isSameDevice, type SeatDevice } from './seatDevices';

export const GUEST: SeatPlayer = { name: 'Guest', profile: null };

/** How one seat is played. */
export interface SeatControls {
  readonly device: Device;
  /** The gamepad's index, if it has one. */
  readonly pad: number | undefined;
  readonly bindings: Bindings;
  readonly hasMouse: boolean;
  readonly holdToFire: boolean;
}

interface Dependencies {
  readonly devices: Pick<Devices, 'hasPad'>;
  readonly records: Pick<Records, 'profile' | 'settingsOf'>;
}

/** Two people at one machine: who sits in each seat, and with which device. */
export class Seats {
  /** Null while new runs are for one. */
  players: Pair<SeatPlayer> | null = null;
  private readonly held: [SeatDevice | null, SeatDevice | null] = [null, null];
  /** Halves of the keyboard that nobody has asked for or touched, which a gamepad may take over. */
  private readonly onLoan = new Set<Seat>();
  private halfWithMouse: Seat = 0;

  constructor(private readonly deps: Dependencies) {}

  /** The playing profile and a guest. */
  get usualPlayers(): Pair<SeatPlayer> {
    const { id, name } = this.deps.records.profile;
    return [{ name, profile: id }, GUEST];
  }

  /** The first seat with no device. */
  get vacant(): Seat | undefined {
    return SEATS.find((seat) => this.deviceIn(seat) === null);
  }

  get sharesKeyboard(): boolean {
    return SEATS.every((seat) => this.held[seat]?.kind === 'keys');
  }

  /** It goes with the keyboard, or with one half of it. */
  get mouseSeat(): Seat | undefined {
    return SEATS.find((seat) => {
      const device = this.held[seat];
      return device?.kind === 'keys' && (!this.sharesKeyboard || device.half === this.halfWithMouse);
    });
  }

  /** A pad that has been unplugged gives up its seat, and must press to have it again. */
  deviceIn(seat: Seat): SeatDevice | null {
    const device = this.held[seat];
    if (device?.kind === 'pad' && !this.deps.devices.hasPad(device.index)) this.vacate(seat);
    return this.held[seat];
  }

  /** Whose press it is. While a seat is vacant, the other half of the keyboard is still free to take it. */
  seatOf(press: Press): Seat | undefined {
    const device = deviceOf(press);
    if (device === null) return undefined;
    const exact = SEATS.find((seat) => isSameDevice(this.deviceIn(seat), device));
    return exact ?? (device.kind === 'keys' && this.vacant === undefined ? this.mouseSeat : undefined);
  }

  /** Gives a vacant or a loaned seat to the press's device, if that has none. The seat, if it did. */
  claim(press: Press): Seat | undefined {
    const owner = this.seatOf(press);
    if (owner !== undefined) this.onLoan.delete(owner);
    const device = deviceOf(press);
    const seat = this.vacant ?? [...this.onLoan][0];
    if (owner !== undefined || device === null || seat === undefined) return undefined;
    this.held[seat] = device;
    this.onLoan.delete(seat);
    return seat;
  }

  /** For a player who joins by mouse. */
  claimKeys(seat: Seat): void {
    this.held[seat] = { kind: 'keys', half: this.freeHalfFor(seat) };
  }

  /** The half of the keyboard that the other seat has left, or else the one on its own side. */
  freeHalfFor(seat: Seat): Seat {
    const other = this.held[otherSeat(seat)];
    return other?.kind === 'keys' ? otherSeat(other.half) : seat;
  }

  /** For a launch that goes straight into a run, with no time to join. */
  lendKeyboard(): void {
    this.players = this.usualPlayers;
    for (const seat of SEATS) {
      this.held[seat] = { kind: 'keys', half: seat };
      this.onLoan.add(seat);
    }
  }

  vacate(...seats: Seat[]): void {
    for (const seat of seats) {
      this.held[seat] = null;
      this.onLoan.delete(seat);
    }
  }

  swapMouse(): void {
    this.halfWithMouse = otherSeat(this.halfWithMouse);
  }

  /** A pad, or a whole keyboard, has the bindings of whoever sits there. A vacant seat shows its half of the keyboard. */
  controlsOf({ rules, actions }: GameDefinition, players = this.players): Pair<SeatControls> {
    return pairOf((seat) => {
      const { bindings, holdToFire } = this.deps.records.settingsOf(players?.[seat].profile ?? null);
      const device = this.deviceIn(seat) ?? { kind: 'keys', half: seat };
      const own = new Bindings(actions, bindings[rules.id]);
      if (device.kind === 'pad')
        return { device: 'gamepad', pad: device.index, bindings: own, hasMouse: false, holdToFire };

      const hasMouse = this.mouseSeat === seat;
      const isWhole = hasMouse && !this.sharesKeyboard;
      return {
        device: 'keyboard',
        pad: undefined,
        bindings: isWhole ? own : halfBindings(actions, device.half, hasMouse),
        hasMouse,
        holdToFire,
      };
    });
  }
}
