import type { Rect } from '../../model/core/geometry';
import type { GameLook } from '../GameLook';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, strip } from '../widgets/rects';
import type { Scene } from '../widgets/WidgetLayer';

const TEXT_SIZE = 12;
const NOTE_SIZE = 16;
const LINE_HEIGHT = 32;
const NOTE_HEIGHT = 22;
const MARGIN = 8;

export interface Caption {
  readonly text: string;
  /** A second line, in plain prose. */
  readonly note?: string;
}

/** Words from the shell, at the foot of the playfield and clear of a game's own banners and bars. Null shows nothing. */
export function captionScene(
  caption: Caption | null,
  look: Pick<GameLook, 'accent' | 'field' | 'footHeight'>,
  field: Rect,
): Scene {
  if (caption === null) return { widgets: [] };
  const { text, note = '' } = caption;
  const height = LINE_HEIGHT + (note === '' ? 0 : NOTE_HEIGHT);
  const width = Math.max(text.length * TEXT_SIZE, note.length * NOTE_SIZE * 0.48) + 32;
  const foot = ((look.footHeight ?? 0) * field.height) / look.field.height;
  const panel = narrowed(strip(field, field.height - foot - height - MARGIN, height), width);
  const inner = inset(panel, 8, 0);
  const style = { face: 'arcade', size: TEXT_SIZE, align: 'center', attributes: { role: 'timer' } } as const;
  const noteStyle = { size: NOTE_SIZE, align: 'center', attributes: { role: 'status' } } as const;
  return {
    widgets: [
      new Panel(panel, look.accent),
      new Label(strip(inner, 0, LINE_HEIGHT), text, style),
      ...(note === '' ? [] : [new Label(strip(inner, LINE_HEIGHT - 6, NOTE_HEIGHT), note, noteStyle)]),
    ],
  };
}
