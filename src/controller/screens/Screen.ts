import type { LevelSource } from '../../model/core/levels/LevelReader';
import type { Press } from '../input/PressListener';

/** The controller of one screen. The frame is cleared and the loop stopped before it opens. */
export interface Screen {
  /** For `<body data-screen>`. */
  readonly name: string;
  /** Called again each time that the player comes back to it. */
  open(): void;
  /** Esc, or the gamepad's B. */
  back?(): void;
  /** Only a screen with a game running has this. It is also called when the window or a gamepad goes away. */
  pause?(): void;
  /** Something has thrown while it was open, and it is about to be left. */
  noteFault?(): void;
  /** Sees each press before anything else does. True keeps it. */
  capture?(press: Press): boolean;
  /** Sees an opened file before the shell plays it. True keeps it, as an editor would. */
  takeFile?(source: LevelSource): boolean;
  /** Is shown an opened level once it is on the shelf, in place of the shell's playing it. */
  showLevel?(id: string): void;
  /** For a screen with unsaved work, when the window is closed or a file is played. It calls `leave` if it may be left. */
  confirmLeaving?(leave: () => void): void;
  /** The window has been hidden, or shown again. */
  setHidden?(hidden: boolean): void;
}
