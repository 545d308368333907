import type { Rect } from '../../model/core/geometry';
import type { Painter } from './Painter';

export type Direction = 'up' | 'down' | 'left' | 'right';

export interface WidgetState {
  readonly focused: boolean;
  readonly hovered: boolean;
  /** The colour of the game that the screen is about. */
  readonly accent: string;
}

/**
 * Something drawn on a canvas, with a real, transparent element laid exactly over it.
 * The element takes the focus, clicks and typing, and is what a screen reader reads.
 *
 * A widget is only a description. Screens make new ones whenever something changes, and
 * `WidgetLayer` hands each the element of the earlier widget that had its key.
 */
export interface Widget {
  readonly area: Rect;
  /** All that it paints, if that reaches well beyond its element. */
  readonly extent?: Rect;
  /** Off the main way through a screen: left and right lead to it, but up and down pass it by. */
  readonly aside?: boolean;
  /** For a field that is typed in: it is one control among many, so the arrows lead out of it. */
  readonly isInForm?: boolean;
  /** Absent for decoration, which needs no element. */
  readonly element?: WidgetElement;
  paint(painter: Painter, state: WidgetState): void;
  /** Uses a direction itself, as a slider does. True if it did, so that the focus stays. */
  nudge?(direction: Direction): boolean;
  /** What Enter and the gamepad's confirm button do, if not the same as a click. */
  confirm?(): void;
}

export interface WidgetElement {
  readonly key: string;
  readonly tag: keyof HTMLElementTagNameMap;
  readonly attributes?: Readonly<Record<string, string>>;
  /** Set as text, never as markup. */
  readonly text?: string;
  /** For what attributes cannot say: handlers, values, children. */
  update?(element: HTMLElement): void;
}
