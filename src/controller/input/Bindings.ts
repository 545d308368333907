import type { Pair } from '../../model/core/seats';
import type { Binding } from '../../model/records/Settings';
import { padButtonOf, padCode, standInsFor } from './codes';

/** Something that a player can do in a game, and what does it until they choose otherwise. */
interface ActionSpec {
  readonly label: string;
  /** Actions of one group share a line of the hints, as the four ways to move do. */
  readonly group?: string;
  /** The ids of the modes that use it, if not all do. It is hinted at in those alone. */
  readonly modes?: readonly string[];
  /** Up to three keys or mouse buttons. The first is the one that hints show. */
  readonly keys: readonly string[];
  readonly button?: number;
  /** Where two share a keyboard: its key on the left half, and on the right. Its mouse buttons go with the mouse. */
  readonly halves?: Pair<string>;
  /** What hints show in place of its group's keys, where a mouse or a stick is the usual way, as for aiming. */
  readonly analogue?: Readonly<Partial<Record<Device, string>>>;
}

export type Actions<Action extends string = string> = Readonly<Record<Action, ActionSpec>>;

/** Where a binding goes: one of an action's three keys, or its gamepad button. */
export type Slot = 0 | 1 | 2 | 'gamepad';
export const SLOTS: readonly Slot[] = [0, 1, 2, 'gamepad'];

export type Device = 'keyboard' | 'gamepad';

/** One game's controls: its defaults, under whatever the player has changed. */
export class Bindings {
  constructor(
    readonly actions: Actions,
    readonly changes: Readonly<Record<string, Binding>> = {},
  ) {}

  get hasGamepad(): boolean {
    return Object.values(this.actions).some(({ button }) => button !== undefined);
  }

  /** Without the actions that these modes have no use for. */
  inMode(...ids: string[]): Bindings {
    const used = Object.entries(this.actions).filter(
      ([, { modes }]) => modes?.some((mode) => ids.includes(mode)) ?? true,
    );
    return new Bindings(Object.fromEntries(used), this.changes);
  }

  /** Without the actions that a Pentathlon event has no use for, or forbids. */
  inEvent({ mode, forbids = [] }: { readonly mode: string; readonly forbids?: readonly string[] }): Bindings {
    const allowed = Object.entries(this.inMode(mode).actions).filter(([action]) => !forbids.includes(action));
    return new Bindings(Object.fromEntries(allowed), this.changes);
  }

  codeIn(action: string, slot: Slot): string | null {
    const { keys, buttons } = this.bindingOf(action);
    if (slot !== 'gamepad') return keys[slot] ?? null;
    return buttons[0] === undefined ? null : padCode(buttons[0]);
  }

  codesOf(action: string, device?: Device): string[] {
    const slots = SLOTS.filter(
      (slot) => device === undefined || (slot === 'gamepad') === (device === 'gamepad'),
    );
    return slots.map((slot) => this.codeIn(action, slot)).filter((code) => code !== null);
  }

  /** All that works the action. A hat or an axis does the d-pad's work, unless it has been given work of its own. */
  triggersOf(action: string): string[] {
    const [button = -1] = this.bindingOf(action).buttons;
    const standIns = standInsFor(button).filter((standIn) => !this.hasChosen(standIn));
    return [...this.codesOf(action), ...standIns.map(padCode)];
  }

  /** Whether the player has bound that button of the gamepad themselves. */
  hasChosen(button: number): boolean {
    return Object.values(this.changes).some(({ buttons }) => buttons[0] === button);
  }

  /** More than one is a conflict. Actions that no mode uses together may share a key, and count as the first alone. */
  actionsOn(code: string): string[] {
    const bound = Object.keys(this.actions).filter((action) => this.codesOf(action).includes(code));
    const modes = bound.map((action) => this.actions[action]?.modes);
    const areApart = !modes.includes(undefined) && new Set(modes.flat()).size === modes.flat().length;
    return areApart ? bound.slice(0, 1) : bound;
  }

  /** The first thing that would trip the player up: one key for two actions, or an action left with no key. */
  warning(nameOf: (code: string) => string): string | null {
    for (const [action, { label, keys }] of Object.entries(this.actions)) {
      const shared = this.codesOf(action).find((code) => this.actionsOn(code).length > 1);
      if (shared !== undefined) {
        const labels = this.actionsOn(shared).map((other) => this.actions[other]?.label);
        return `Conflict: ${nameOf(shared)} is used for ${labels.join(' and ')}.`;
      }
      if (keys.length > 0 && this.codesOf(action, 'keyboard').length === 0) return `${label} has no key.`;
    }
    return null;
  }

  /** The same bindings with one slot changed. Null empties it. */
  with(action: string, slot: Slot, code: string | null): Bindings {
    const { keys, buttons } = this.bindingOf(action);
    const button = code === null ? null : padButtonOf(code);
    // A key that the action already has in another slot moves to this one.
    const newKeys = [0, 1, 2].map((at) =>
      at === slot ? code : keys[at] === code ? null : (keys[at] ?? null),
    );
    const binding =
      slot === 'gamepad' ? { keys, buttons: button === null ? [] : [button] } : { keys: newKeys, buttons };
    return new Bindings(this.actions, { ...this.changes, [action]: binding });
  }

  private bindingOf(action: string): Binding {
    const { keys = [], button } = this.actions[action] ?? {};
    return this.changes[action] ?? { keys: [...keys], buttons: button === undefined ? [] : [button] };
  }
}
