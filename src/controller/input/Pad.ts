import { ZERO, type Vector } from '../../model/core/geometry';
import { Axis } from './Axis';
import { axisButton, directionOf, MOST_AXES } from './codes';
import { Hat } from './Hat';
import { Stick } from './Stick';

/** An axis counts as a button past the first tilt and until it is back under the second, so that it cannot flutter. */
const TILT_ON = 0.5;
const TILT_OFF = 0.35;

/** One gamepad: what is down on it, and how its sticks lie. */
export class Pad {
  /** Numbered as in `codes.ts`. */
  down: ReadonlySet<number> = new Set();
  private readonly isStandard: boolean;
  private readonly axes: readonly Axis[];
  private readonly sticks: readonly Stick[];
  private readonly hat: Hat | null;
  private tilted: readonly number[] = [];

  constructor({ mapping, axes }: Gamepad) {
    this.isStandard = mapping === 'standard';
    this.axes = axes.slice(0, MOST_AXES).map((first) => new Axis(first, this.isStandard));
    this.sticks = Array.from(
      { length: Math.ceil(this.axes.length / 2) },
      (_, index) => new Stick(this.axes[2 * index], this.axes[2 * index + 1]),
    );
    this.hat = this.isStandard ? null : new Hat(axes);
  }

  get leftStick(): Vector {
    return this.sticks[0]?.tilt ?? ZERO;
  }

  /** On a pad with no standard mapping those axes are as often triggers, which must not aim. */
  get rightStick(): Vector {
    const stick = this.sticks[1];
    return stick === undefined || stick.hasPedal ? ZERO : stick.tilt;
  }

  /** The player has turned to the keys. */
  parkSticks(): void {
    for (const stick of this.sticks) stick.park();
  }

  /** The player has moved the mouse, and may be walking by stick with the other hand. */
  parkLooseSticks(): void {
    for (const stick of this.sticks) if (!stick.isHeldFirmly) stick.park();
  }

  read({ buttons, axes }: Gamepad, deadZone: number): void {
    const pressed = [
      ...buttons.flatMap((button, index) => (button.pressed ? [index] : [])),
      ...(this.hat?.read(axes) ?? []),
    ];
    this.axes.forEach((axis, index) => {
      if (this.hat?.uses(index) !== true) axis.read(axes[index] ?? 0);
    });
    const isTakenUp = pressed.some((button) => !this.down.has(button));
    for (const stick of this.sticks) {
      if (isTakenUp) stick.unpark();
      stick.update(deadZone);
    }

    const tiltOn = Math.max(TILT_ON, deadZone + TILT_ON - TILT_OFF);
    this.tilted = this.sticks
      .flatMap(({ tilt }) => [tilt.x, tilt.y])
      .flatMap((tilt, axis) => {
        const button = axisButton(axis, tilt < 0 ? -1 : 1);
        const isDown = Math.abs(tilt) > (this.tilted.includes(button) ? TILT_OFF : tiltOn);
        return isDown && this.hat?.uses(axis) !== true ? [button] : [];
      });
    // The standard layout's left stick is its d-pad over again, and its right stick is for aiming alone.
    const ways = this.isStandard ? this.tilted.flatMap((button) => directionOf(button) ?? []) : this.tilted;
    this.down = new Set([...pressed, ...ways]);
  }
}
