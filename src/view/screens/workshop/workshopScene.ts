import type { Rect } from '../../../model/core/geometry';
import { CARD_SIZE, type Marquee } from '../../GameLook';
import { posterOf } from '../../posters';
import { INKS } from '../../theme';
import { Button, paintButton } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { column, inset, narrowed, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { footer, heading, modeTabs, type Action } from '../parts';
import { paintLevelPicture } from './levelPicture';
import {
  bylineOf,
  focusIn,
  listNote,
  shelfList,
  SIDE_PANEL,
  statusOf,
  type ShelfList,
  type ShelfRow,
} from './shelfList';

const KIND_TABS = rect(176, 62, 398, 30);
const ALL = { id: '', name: 'All' };
const BUTTONS_IN_A_ROW = 3;
const CARD_PITCH = 168;

const EMPTY =
  'Every level that you make or open is kept here. Make your first, or press Open File for one from a friend.';

const STEPS = [
  ['1. Make', 'New starts a map, a route or an adventure, from a template or from any level of the games.'],
  ['2. Win', 'Play it. Your winning run becomes the proof that it can be won.'],
  ['3. Share', 'Export writes it as one file. A friend opens that, and it is on their shelf.'],
] as const;

interface Kind {
  readonly id: string;
  /** Such as "Map". */
  readonly noun: string;
  readonly look: Marquee;
  readonly onNew: () => void;
}

interface WorkshopSheet {
  /** Null until the shelf has been read. */
  readonly list: ShelfList | null;
  readonly kinds: readonly Kind[];
  /** Null for all. */
  readonly kind: string | null;
  /** For the chosen level. The first stands out. */
  readonly levelActions: readonly Action[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseKind: (id: string | null) => void;
}

export function workshopScene({
  list,
  kinds,
  kind,
  levelActions,
  actions,
  hints,
  onChooseKind,
}: WorkshopSheet): Scene {
  const title = heading('Workshop', INKS.gold);
  if (list === null) return { widgets: [title] };
  const chosen = list.rows[list.chosen];
  const tabs = [ALL, ...kinds.map(({ id, noun }) => ({ id, name: `${noun}s` }))];
  const listed = kinds.filter(({ id }) => kind === null || id === kind);
  return {
    accent: INKS.gold,
    focus: chosen === undefined ? 'New' : focusIn(list),
    widgets: [
      title,
      ...modeTabs(KIND_TABS, tabs, { id: kind ?? ALL.id }, (id) => onChooseKind(id || null)),
      ...shelfList(list, (area) => invitation(area, listed)),
      new Panel(SIDE_PANEL),
      ...(chosen === undefined ? steps() : details(chosen, levelActions)),
      ...footer(
        actions.map((action) => [...action, { primary: chosen === undefined && action[0] === 'New' }]),
        hints,
      ),
    ],
  };
}

/** A card for each kind of level that could be here. */
function invitation(area: Rect, kinds: readonly Kind[]): Widget[] {
  const row = narrowed(strip(area, 130, 142), kinds.length * CARD_PITCH);
  return [
    listNote(strip(inset(area, 30, 0), 30, 70), EMPTY),
    ...kinds.map(({ noun, look, onNew }, index) => {
      const card = column(row, index, kinds.length, 10);
      return new Button(card, `New ${noun}`, onNew, {
        paint(painter, state) {
          paintButton(painter, card, '', state, {});
          painter.cover(posterOf(look, 'card'), CARD_SIZE, strip(inset(card, 4), 0, card.height - 42));
          const style = { size: 18, colour: look.accent, align: 'center' } as const;
          painter.line(`New ${noun}`, inset(strip(card, card.height - 34, 28), 6, 0), style);
        },
      });
    }),
  ];
}

function steps(): Widget[] {
  return STEPS.flatMap(([title, text], index) => {
    const area = strip(inset(SIDE_PANEL, 24, 34), index * 118, 100);
    return [
      new Label(strip(area, 0, 22), title, { tag: 'h2', face: 'arcade', size: 14, colour: INKS.gold }),
      new Label(strip(area, 28, 72), text, { size: 17, wrap: true }),
    ];
  });
}

function details(row: ShelfRow, actions: readonly Action[]): Widget[] {
  const { card, look, picture, best } = row;
  const frame = strip(inset(SIDE_PANEL, 8), 0, 180);
  const inner = inset(SIDE_PANEL, 12, 0);
  const { colour } = statusOf(row);
  return [
    { area: frame, paint: (painter) => paintLevelPicture(painter, frame, picture, look) },
    new Label(strip(inner, 194, 24), card.name, { tag: 'h2', size: 21 }),
    new Label(strip(inner, 218, 20), bylineOf(card), { size: 15, colour: look.accent }),
    new Label(strip(inner, 238, 20), best === null ? 'No score yet' : `Best: ${best}`, {
      size: 15,
      colour: INKS.gold,
    }),
    new Label(strip(inner, 262, 54), verdictOn(row), {
      size: 14,
      colour,
      wrap: true,
      attributes: { role: 'status' },
    }),
    ...actions.map(([label, onPress], index) => {
      const line = strip(inner, 322 + Math.floor(index / BUTTONS_IN_A_ROW) * 36, 30);
      return new Button(column(line, index % BUTTONS_IN_A_ROW, BUTTONS_IN_A_ROW, 6), label, onPress, {
        primary: index === 0,
        textSize: 10,
      });
    }),
  ];
}

function verdictOn({ card: { table, finding, proof }, isDraft }: ShelfRow): string {
  if (isDraft) return 'A draft: work that was not saved when Pentacade last closed. Edit takes it up again.';
  if (table === null) return `Not playable. ${finding}`;
  const proofs = {
    none: 'Ready to play. Win it to prove that it can be won.',
    unchecked: 'Ready to play. Checking its winning replay…',
    proven: 'Proven winnable: its winning replay has been checked.',
    false: 'Ready to play, but the replay that came with it does not win it.',
  };
  return finding === null
    ? proofs[proof]
    : `${proof === 'proven' ? 'Proven winnable. ' : ''}Warning: ${finding}`;
}
