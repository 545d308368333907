// What a seat can be played with, and the controls that each such device gives.
import type { Seat } from '../../model/core/seats';
import { Bindings, type Actions } from './Bindings';
import { padButtonOf } from './codes';
import type { Press } from './PressListener';

/** A half of the keyboard is the whole of it, unless the other seat has the other half. */
export type SeatDevice =
  { readonly kind: 'pad'; readonly index: number } | { readonly kind: 'keys'; readonly half: Seat };

const RIGHT_HALF =
  /^(Arrow|Numpad|Key[YUIOPHJKLNM]|Digit[6-90]|Bracket|Enter|Semicolon|Quote|Comma|Period|Slash|Backs|Minus|Equal)/;

/** Null for the mouse, which goes with a keyboard. */
export function deviceOf({ code, pad = 0 }: Press): SeatDevice | null {
  if (padButtonOf(code) !== null) return { kind: 'pad', index: pad };
  return code.startsWith('Mouse') ? null : { kind: 'keys', half: RIGHT_HALF.test(code) ? 1 : 0 };
}

export function isSameDevice(a: SeatDevice | null, b: SeatDevice): boolean {
  if (a?.kind === 'pad') return b.kind === 'pad' && a.index === b.index;
  return a !== null && b.kind === 'keys' && a.half === b.half;
}

/** A game's actions on one half of the keyboard. They are not remapped, since two players' choices could clash. */
export function halfBindings(actions: Actions, half: Seat, hasMouse: boolean): Bindings {
  const entries = Object.entries(actions).map(([name, { label, group, modes, keys, halves, analogue }]) => {
    const mouseButtons = hasMouse ? keys.filter((code) => code.startsWith('Mouse')) : [];
    return [
      name,
      {
        label,
        group,
        modes,
        keys: [...(halves === undefined ? [] : [halves[half]]), ...mouseButtons],
        ...(hasMouse && { analogue }),
      },
    ];
  });
  return new Bindings(Object.fromEntries(entries));
}
