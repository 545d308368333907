import type { Hint } from '../../view/widgets/KeyHints';
import { SLOTS, type Bindings, type Device } from './Bindings';
import { MUTE_CODE, PAD, padCode } from './codes';
import type { Devices } from './Devices';

const LARGE_GROUP = 4;

/** The shell's own controls that a game's screens may name, as if they were actions. */
const MENU_CONTROLS: Readonly<Record<string, readonly [key: string, button: number]>> = {
  menuChoose: ['Enter', PAD.a],
  menuPause: ['KeyP', PAD.start],
};

/** Tells the player what to press, in the names of the device that they last used. */
export class Hints {
  constructor(private readonly devices: Pick<Devices, 'labels' | 'lastUsed'>) {}

  get device(): Device {
    return this.devices.lastUsed;
  }

  /** The same hints for one seat's device, whichever was last used. */
  on(device: Device): Hints {
    return new Hints({ labels: this.devices.labels, lastUsed: device });
  }

  /** For keys that cannot be remapped, such as an editor's. */
  forCodes(label: string, ...codes: string[]): Hint {
    return { label, keys: codes.map((code) => this.devices.labels.of(code)) };
  }

  forMenu(confirm: string, back?: string): Hint[] {
    return [
      { label: 'Move', keys: ['←', '↑', '↓', '→'] },
      this.hint(confirm, 'Enter', PAD.a),
      ...(back === undefined ? [] : [this.hint(back, 'Escape', PAD.b)]),
      ...this.muteHint(),
    ];
  }

  forNameEntry(): Hint[] {
    const dial = [
      { label: 'Change letter', keys: ['↑', '↓'] },
      { label: 'Drop or add one', keys: ['←', '→'] },
    ];
    return [
      ...(this.devices.lastUsed === 'gamepad' ? dial : []),
      this.hint('Confirm the name', 'Enter', PAD.a),
    ];
  }

  /** The short form that stands beside the playfield: one key an action, one line a group. */
  forPlay(bindings: Bindings): Hint[] {
    const groups = new Map<string, string[]>();
    for (const [action, { label, group = label, analogue }] of Object.entries(bindings.actions)) {
      const instead = analogue?.[this.devices.lastUsed];
      const keys = [...(groups.get(group) ?? []), ...this.labelsOf(bindings, action).slice(0, 1)];
      groups.set(group, instead === undefined ? keys : [instead]);
    }
    const bound = [...groups].map(([label, keys]) => ({ label, keys })).filter(({ keys }) => keys.length > 0);
    return [...bound, this.hint('Pause', 'Escape', PAD.start)];
  }

  /** Every action with every key. A large group, such as the ways to move, takes a line for each set of keys. */
  inFull(bindings: Bindings): Hint[] {
    const actions = Object.entries(bindings.actions);
    const lines = actions.flatMap(([action, { label, group }]) => {
      const members = actions.filter(([, other]) => other.group === group).map(([member]) => member);
      if (group === undefined || members.length < LARGE_GROUP)
        return [{ label, keys: this.labelsOf(bindings, action) }];
      return action === members[0] ? this.linesOfGroup(bindings, group, members) : [];
    });
    return [
      ...lines.filter(({ keys }) => keys.length > 0),
      this.hint('Pause', 'Escape', PAD.start),
      ...this.muteHint(),
    ];
  }

  labelFor(bindings: Bindings, action: string): string {
    const fixed = MENU_CONTROLS[action];
    if (fixed !== undefined) return this.hint(action, ...fixed).keys.join();
    return (
      bindings.actions[action]?.analogue?.[this.devices.lastUsed] ?? this.labelsOf(bindings, action)[0] ?? '?'
    );
  }

  private linesOfGroup(bindings: Bindings, group: string, members: readonly string[]): Hint[] {
    const analogue = bindings.actions[members[0] ?? '']?.analogue?.[this.devices.lastUsed];
    const labels = members.map((action) => this.labelsOf(bindings, action));
    const sets = SLOTS.map((_, choice) => labels.flatMap((keys) => keys[choice] ?? []));
    return [analogue === undefined ? [] : [analogue], ...sets]
      .filter((keys) => keys.length > 0)
      .map((keys, index) => ({ label: index === 0 ? group : `${group}, also`, keys }));
  }

  private labelsOf(bindings: Bindings, action: string): string[] {
    return bindings.codesOf(action, this.devices.lastUsed).map((code) => this.devices.labels.of(code));
  }

  private hint(label: string, key: string, button: number): Hint {
    return this.forCodes(label, this.device === 'gamepad' ? padCode(button) : key);
  }

  private muteHint(): Hint[] {
    return this.device === 'gamepad' ? [] : [this.forCodes('Mute', MUTE_CODE)];
  }
}
