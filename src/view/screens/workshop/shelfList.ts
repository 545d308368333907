import type { Rect } from '../../../model/core/geometry';
import type { ShelfCard } from '../../../model/records/ShelfCard';
import type { Marquee } from '../../GameLook';
import { INKS, SURFACES } from '../../theme';
import { Label } from '../../widgets/Label';
import type { Painter } from '../../widgets/Painter';
import { Panel } from '../../widgets/Panel';
import { Radio } from '../../widgets/Radio';
import { inset, narrowed, rect, strip } from '../../widgets/rects';
import { TextField } from '../../widgets/TextField';
import type { Widget, WidgetState } from '../../widgets/Widget';
import { pager } from '../parts';
import { paintLevelPicture } from './levelPicture';

export const LEVELS_ON_A_PAGE = 6;

const SEARCH = rect(38, 62, 130, 30);
const LIST_PANEL = rect(38, 100, 536, 362);
const ROW_PITCH = 53;
const NOT_FOUND = 'No level has that in its name, author or kind.';

/** Beside the list. */
export const SIDE_PANEL = rect(586, 62, 336, 400);

export interface ShelfRow {
  readonly id: string;
  readonly card: ShelfCard;
  readonly look: Marquee;
  readonly picture: ImageBitmap | null;
  readonly isDraft: boolean;
  /** Such as "1200 by Ada". */
  readonly best: string | null;
}

export interface ShelfList {
  readonly search: string;
  /** This page's. */
  readonly rows: readonly ShelfRow[];
  /** Among `rows`. */
  readonly chosen: number;
  /** How many levels come before this page, and how many the search has found. */
  readonly first: number;
  readonly total: number;
  readonly onSearch: (text: string) => void;
  readonly onChoose: (id: string) => void;
  readonly onTurnPage: (step: -1 | 1) => void;
  readonly onConfirm: () => void;
}

/** What the check made of a level, in a word or two. */
export function statusOf({ card, isDraft }: ShelfRow): { readonly text: string; readonly colour: string } {
  if (isDraft) return { text: 'Draft', colour: INKS.gold };
  if (card.table === null) return { text: 'Not playable', colour: INKS.warning };
  if (card.proof === 'proven') return { text: 'Proven winnable', colour: INKS.good };
  return card.finding === null
    ? { text: 'Ready to play', colour: INKS.quiet }
    : { text: 'Has a warning', colour: INKS.bronze };
}

export function bylineOf({ kind, author }: ShelfCard): string {
  return `${kind.charAt(0).toUpperCase()}${kind.slice(1)}${author === '' ? '' : ` by ${author}`}`;
}

/** The key of the chosen row. Rows are known by their place, so the focus stays in the list as its page turns. */
export function focusIn({ chosen }: ShelfList): string {
  return `level ${chosen}`;
}

export function listNote(area: Rect, text: string): Widget {
  const style = { size: 18, colour: INKS.quiet, align: 'center', wrap: true, middle: true } as const;
  return new Label(area, text, { ...style, attributes: { role: 'status' } });
}

/** `whenEmpty` fills the place of a list that no search has emptied. */
export function shelfList(list: ShelfList, whenEmpty: (area: Rect) => Widget[]): Widget[] {
  const { search, rows, first, total, onSearch, onConfirm } = list;
  const inner = inset(LIST_PANEL, 8);
  const caption = `${first + 1} to ${first + rows.length} of ${total}`;
  const excuse = (): Widget[] =>
    search.trim() === '' ? whenEmpty(inner) : [listNote(inset(inner, 60), NOT_FOUND)];
  return [
    new TextField(SEARCH, {
      label: 'Search',
      value: search,
      onEdit: onSearch,
      onConfirm,
      isInForm: true,
      size: 16,
      placeholder: 'Search',
    }),
    new Panel(LIST_PANEL),
    ...rows.map((row, index) => rowWidget(strip(inner, index * ROW_PITCH, ROW_PITCH - 4), row, index, list)),
    ...(rows.length === 0 ? excuse() : []),
    ...(total > rows.length
      ? pager(narrowed(strip(inner, inner.height - 26, 26), 280), 'page', caption, list.onTurnPage)
      : []),
  ];
}

function rowWidget(area: Rect, row: ShelfRow, index: number, list: ShelfList): Widget {
  const checked = index === list.chosen;
  return new Radio(area, {
    group: 'level',
    key: `level ${index}`,
    label: row.card.name,
    description: `${bylineOf(row.card)}. ${statusOf(row).text}.${row.best === null ? '' : ` Best: ${row.best}.`}`,
    checked,
    onChoose: () => list.onChoose(row.id),
    onConfirm: list.onConfirm,
    paint: (painter, state) => paintRow(painter, area, row, checked, state),
  });
}

function paintRow(
  painter: Painter,
  area: Rect,
  row: ShelfRow,
  checked: boolean,
  { focused, hovered }: WidgetState,
): void {
  const { card, look, picture, best } = row;
  const status = statusOf(row);
  const words = rect(area.x + 92, area.y + 4, area.width - 254, area.height - 8);
  const side = rect(area.x + area.width - 156, words.y, 146, words.height);
  const face = checked || hovered ? SURFACES.hover : SURFACES.stripe;
  painter.plate(area, face, checked ? look.accent : face);
  paintLevelPicture(painter, rect(area.x + 2, area.y + 2, 80, 45), picture, look);
  painter.line(card.name, strip(words, 0, 22), { size: 18 });
  painter.line(bylineOf(card), strip(words, 22, 18), { size: 14, colour: look.accent });
  painter.line(status.text, strip(side, 0, 22), { size: 14, colour: status.colour, align: 'right' });
  painter.line(best ?? '', strip(side, 22, 18), { size: 14, colour: INKS.gold, align: 'right' });
  if (focused) painter.focusRing(area);
}
