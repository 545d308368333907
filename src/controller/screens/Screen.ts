/** The controller of one screen. `Game` clears the frame and stops the loop before the next one opens. */
export interface Screen {
  /** For `<body data-screen>`. */
  readonly name: string;
  open(): void;
  /** Esc, or the gamepad's B. */
  back?(): void;
  /** Only a screen with a game running has this. It is also called when the window or a gamepad goes away. */
  pause?(): void;
  /** Sees each press before anything else does. True keeps it. */
  capture?(code: string, repeat: boolean): boolean;
  /** The window has been hidden, or shown again. */
  setHidden?(hidden: boolean): void;
}
