// Every key and button has one name: a `KeyboardEvent.code`, `Mouse0` and up, or `Pad0` and up.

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

export function padCode(button: number): string {
  return `Pad${button}`;
}

/** Null for a key or a mouse button. */
export function padButtonOf(code: string): number | null {
  return /^Pad\d+$/.test(code) ? Number(code.slice('Pad'.length)) : null;
}

export const PAUSE_CODES: readonly string[] = ['Escape', 'KeyP', padCode(PAD.start)];
export const MUTE_CODE = 'KeyM';

/** What a key is kept for, if a game may not have it. */
export function reservedUseOf(code: string): string | null {
  if (PAUSE_CODES.includes(code)) return 'pausing';
  if (code === MUTE_CODE) return 'muting';
  return code.startsWith('Meta') ? 'the system' : null;
}

/** Shift is Shift, on either side of the keyboard; so are Control and Enter. */
export function mergeTwins(code: string): string {
  return code === 'NumpadEnter' ? 'Enter' : code.replace(/^(Shift|Control)Right$/, '$1Left');
}
