import { length, type Vector } from '../../model/core/geometry';
import type { Bindings } from './Bindings';
import type { ButtonState } from './ButtonState';
import { axisButton, padCode } from './codes';

/** The ways of each stick's two axes, as a pad with no standard mapping lets them be bound. */
const STICK_BUTTONS = {
  left: [0, 1].flatMap((axis) => [axisButton(axis, -1), axisButton(axis, 1)]),
  right: [2, 3].flatMap((axis) => [axisButton(axis, -1), axisButton(axis, 1)]),
};

/** The pointer as a game sees it. */
export interface FieldPointer {
  /** In the field's pixels; null until the mouse is used, and again after `rest`. */
  position(): Vector | null;
  rest(): void;
}

/** Rounds to eighths, so that live play and a stored input give a model the very same number. */
export function roundAnalogue(value: number): number {
  return Math.round(value * 8) / 8 + 0;
}

/** The player's hands on this tick, in terms of one game's actions. A game's definition turns this into its input. */
export class Controls<Action extends string = string> {
  constructor(
    private readonly buttons: ButtonState,
    private readonly bindings: Bindings,
    private readonly pointer: FieldPointer | null,
    private readonly holdToFire: boolean,
  ) {}

  /** False for a seat that has neither the mouse nor a stick, and so nothing to aim with. */
  get canAim(): boolean {
    return this.pointer !== null || this.bindings.hasGamepad;
  }

  held(action: Action): boolean {
    return this.bindings.triggersOf(action).some((code) => this.buttons.isDown(code));
  }

  /** True for one tick a press. */
  pressed(action: Action): boolean {
    return this.bindings.triggersOf(action).some((code) => this.buttons.wasJustPressed(code));
  }

  /** For a trigger, which follows the Hold to fire setting. */
  fires(action: Action): boolean {
    return this.holdToFire ? this.held(action) : this.pressed(action);
  }

  /** -1, 0 or 1. */
  axis(negative: Action, positive: Action): number {
    return Number(this.held(positive)) - Number(this.held(negative));
  }

  /** Of those that are held, the one pressed last: on a grid, a new direction beats an old one. */
  latestOf<Choice extends Action>(actions: readonly Choice[]): Choice | null {
    const recencyOf = (action: Choice): number =>
      Math.max(-1, ...this.bindings.triggersOf(action).map((code) => this.buttons.recencyOf(code)));
    return (
      actions.filter((action) => this.held(action)).sort((a, b) => recencyOf(b) - recencyOf(a))[0] ?? null
    );
  }

  /** A gamepad's stick, y down, not yet rounded; null while it rests, or does work that it was bound to. */
  stick(side: 'left' | 'right'): Vector | null {
    const tilt = this.buttons.sticks[side];
    const isBound = (button: number): boolean =>
      this.buttons.isDown(padCode(button)) && this.bindings.hasChosen(button);
    return length(tilt) === 0 || STICK_BUTTONS[side].some(isBound) ? null : tilt;
  }

  /** The pointer, in whole field pixels. Once something else has `overruled` it, it is null until the mouse moves again. */
  pointerUnless(overruled: boolean): Vector | null {
    if (overruled) this.pointer?.rest();
    const position = this.pointer?.position() ?? null;
    return position && { x: Math.round(position.x), y: Math.round(position.y) };
  }
}
