import type { Rect } from '../../model/core/geometry';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, strip } from '../widgets/rects';
import type { Scene } from '../widgets/WidgetLayer';

const TEXT_SIZE = 12;
const HEIGHT = 32;
const MARGIN = 8;

/** A line from the shell, at the foot of the playfield and clear of a game's own banners. Null shows nothing. */
export function captionScene(text: string | null, accent: string, field: Rect): Scene {
  if (text === null) return { widgets: [] };
  const panel = narrowed(strip(field, field.height - HEIGHT - MARGIN, HEIGHT), text.length * TEXT_SIZE + 32);
  const style = { face: 'arcade', size: TEXT_SIZE, align: 'center', attributes: { role: 'timer' } } as const;
  return { widgets: [new Panel(panel, accent), new Label(inset(panel, 8, 0), text, style)] };
}
