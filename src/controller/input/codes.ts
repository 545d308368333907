// Every key and button has one name: a `KeyboardEvent.code`, `Mouse0` and up, or `Pad0` and up.

/** Like the mouse's buttons, these begin with `Mouse`, and so go to whichever seat has it. */
export const WHEEL = { up: 'MouseWheelUp', down: 'MouseWheelDown' } as const;

/** The standard gamepad layout. The left stick also works the four directions. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/**
 * A pad with no standard mapping has more to bind than its buttons. After the 64 numbers for those come its hat's four
 * positions, and then both ways of each axis. Bindings store these numbers.
 */
export const HAT = { up: 64, down: 65, left: 66, right: 67 } as const;
const FIRST_AXIS_BUTTON = 68;

/** Chromium shows no more. */
export const MOST_AXES = 16;

export function axisButton(axis: number, sign: -1 | 1): number {
  return FIRST_AXIS_BUTTON + 2 * axis + (sign < 0 ? 0 : 1);
}

/** Null for a button or a hat. */
export function axisOf(button: number): { readonly axis: number; readonly sign: -1 | 1 } | null {
  const offset = button - FIRST_AXIS_BUTTON;
  return offset < 0 ? null : { axis: Math.floor(offset / 2), sign: offset % 2 === 0 ? -1 : 1 };
}

const STAND_INS: ReadonlyMap<number, readonly number[]> = new Map([
  [PAD.up, [HAT.up, axisButton(1, -1)]],
  [PAD.down, [HAT.down, axisButton(1, 1)]],
  [PAD.left, [HAT.left, axisButton(0, -1)]],
  [PAD.right, [HAT.right, axisButton(0, 1)]],
]);

/** What does the work of a way of the standard d-pad, on a pad that has none: its hat and its first two axes. */
export function standInsFor(button: number): readonly number[] {
  return STAND_INS.get(button) ?? [];
}

/** The way of the standard d-pad that this stands in for, if any. */
export function directionOf(standIn: number): number | undefined {
  return [...STAND_INS.keys()].find((direction) => standInsFor(direction).includes(standIn));
}

export function padCode(button: number): string {
  return `Pad${button}`;
}

/** Null for a key or a mouse button. */
export function padButtonOf(code: string): number | null {
  return /^Pad\d+$/.test(code) ? Number(code.slice('Pad'.length)) : null;
}

export const PAUSE_CODES: readonly string[] = ['Escape', 'KeyP', padCode(PAD.start)];
export const MUTE_CODE = 'KeyM';

/** These keep their usual work while a seat waits for a press. */
export function cannotJoin(code: string): boolean {
  return /^(Escape|Tab|KeyM|F\d+|Meta|Alt)/.test(code);
}

/** What a key is kept for, if a game may not have it. */
export function reservedUseOf(code: string, isMac: boolean): string | null {
  if (PAUSE_CODES.includes(code)) return 'pausing';
  if (code === MUTE_CODE) return 'muting';
  if (code === 'F11') return 'full screen';
  // Windows tells only of Print Screen's release. macOS tells of Caps Lock's light, and not of the key.
  const isSystems = /^(Meta|PrintScreen|Fn)/.test(code) || (isMac && code === 'CapsLock');
  return isSystems ? 'the system' : null;
}

/** Shift is Shift, on either side of the keyboard; so are Control and Enter. */
export function mergeTwins(code: string): string {
  return code === 'NumpadEnter' ? 'Enter' : code.replace(/^(Shift|Control)Right$/, '$1Left');
}
