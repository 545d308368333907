import { scale, type Vector } from '../../../model/core/geometry';
import { Button } from '../../widgets/Button';
import type { Widget } from '../../widgets/Widget';
import { toolbarSlot } from './editorFrame';

const ARROWS = [
  ['left', '←', { x: -1, y: 0 }],
  ['up', '↑', { x: 0, y: -1 }],
  ['down', '↓', { x: 0, y: 1 }],
  ['right', '→', { x: 1, y: 0 }],
] as const;
const SCROLL_PX = 180;

export interface ViewGestures {
  /** By stage pixels. */
  scroll(by: Vector): void;
  zoom(steps: number): void;
}

/** Zoom and scroll, for a mouse that has no wheel. */
export function viewButtons(gestures: ViewGestures): Widget[] {
  return [
    new Button(toolbarSlot(498, 34), '-', () => gestures.zoom(-1), { name: 'Zoom out' }),
    new Button(toolbarSlot(536, 34), '+', () => gestures.zoom(1), { name: 'Zoom in' }),
    ...ARROWS.map(([direction, arrow, step], index) => {
      const scroll = (): void => gestures.scroll(scale(step, SCROLL_PX));
      return new Button(toolbarSlot(588 + index * 38, 34), arrow, scroll, { name: `Scroll ${direction}` });
    }),
  ];
}
