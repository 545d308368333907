export interface Press {
  readonly code: string;
  /** The key or button has been held, and is repeating. */
  readonly repeat: boolean;
  /** A text field has the focus, and so owns the keys. */
  readonly typing: boolean;
  /** The browser's index of the gamepad that it came from. */
  readonly pad?: number;
  readonly shift?: boolean;
  /** The Latin letter, on any layout, if Ctrl or Cmd is down: `z`, or `Z` with Shift too. */
  readonly shortcut?: string;
}

/** What each device reports to. */
export interface PressListener {
  /** True if the press was used, so that the browser should not act on it too. */
  press(press: Press): boolean;
  release(code: string, pad?: number): void;
  releaseAll(): void;
}
