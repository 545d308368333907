import type { Rect } from '../../model/core/geometry';
import { SEATS, type Pair, type Seat } from '../../model/core/seats';
import { SEAT_COLOURS } from '../core/seatMarks';
import type { GameLook } from '../GameLook';
import { INKS } from '../theme';
import { KeyHints, type Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { column, inset, narrowed, rect, shifted, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import type { GameLabel } from './parts';
import { CORNER_SIZE, playCorner } from './playCorner';
import { seatMark, seatName } from './seatParts';

const PANEL_WIDTH = 148;
export const LEAST_SIDE_ROOM = 96;
const LEAST_NOTICE_ROOM = 80;
const BAR_HEIGHT = 36;
const BAR_GAP = 8;
const HINT_HEIGHT = 42;
/** The share of the field's height that is left to the figures of a game that does not say. */
const USUAL_HUD_SHARE = 0.2;
const TITLE = { size: 12, lineHeight: 19 };

export interface SeatPanel {
  readonly name: string;
  readonly hints: readonly Hint[];
}

export interface Play {
  readonly game: GameLabel;
  readonly look: Pick<GameLook, 'field' | 'framing' | 'hudHeight'>;
  /** The mode, or the level if one was chosen. */
  readonly subtitle: string;
  readonly best: { readonly name: string; readonly score: string } | null;
  readonly hints: readonly Hint[];
  /** In a run for two, each has a side to themself. */
  readonly seats: Pair<SeatPanel> | null;
  readonly isAssisted: boolean;
  readonly onPause: () => void;
  /** Both on the stage. */
  readonly window: Rect;
  readonly field: Rect;
}

/** What stands around the playfield: panels at its sides in a wide window, bars above and below it in a tall one. */
export function playScene(play: Play): Scene {
  const { game, window, field } = play;
  const title: Widget = {
    area: field,
    element: { key: 'title', tag: 'h1', text: game.title },
    paint: () => {},
  };
  const hasSideRoom = field.x - window.x >= LEAST_SIDE_ROOM;
  const hasEndRoom = field.y - window.y >= BAR_HEIGHT + 12;
  const surround = hasSideRoom ? sidePanels(play) : hasEndRoom ? bars(play) : [];
  const cornerTop = hasSideRoom ? window.y : hasEndRoom ? field.y - BAR_HEIGHT - BAR_GAP : underHud(play);
  return {
    accent: game.look.accent,
    keepsShape: true,
    noticeArea: noticeAreaOf(play, hasSideRoom),
    // A game that frames itself paints all that is around its field.
    widgets: [title, ...(play.look.framing === undefined ? surround : [])],
    overField: playCorner({ x: window.x + window.width - CORNER_SIZE.width, y: cornerTop }, play),
  };
}

export function underHud({ look, field }: Pick<Play, 'look' | 'field'>): number {
  const share = look.hudHeight === undefined ? USUAL_HUD_SHARE : look.hudHeight / look.field.height;
  return field.y + field.height * share;
}

/** Clear of the score: beside the field or above it where there is room, and else under its figures. */
function noticeAreaOf(play: Play, hasSideRoom: boolean): Rect {
  const { window, field } = play;
  if (hasSideRoom) return inset({ ...window, width: field.x - window.x }, 4, 8);
  const top = field.y - window.y >= LEAST_NOTICE_ROOM ? window.y : underHud(play);
  return inset({ ...window, y: top }, CORNER_SIZE.width, 8);
}

function sidePanels({ game, subtitle, best, hints, seats, window, field }: Play): Widget[] {
  const room = field.x - window.x;
  const panelAt = (left: number, height: number): Rect =>
    narrowed(
      rect(left, field.y + (field.height - height) / 2, room, height),
      Math.min(PANEL_WIDTH, room - 14),
    );

  if (seats !== null) {
    const lefts = [window.x, field.x + field.width] as const;
    const heightOf = (seat: Seat): number =>
      Math.min(field.height - 90, seats[seat].hints.length * HINT_HEIGHT + 80);
    return SEATS.flatMap((seat) => seatPanel(panelAt(lefts[seat], heightOf(seat)), seat, seats[seat]));
  }

  // The arcade face is as wide as it is high, so this tells whether the title wraps.
  const wraps = game.title.includes(' ') && game.title.length * TITLE.size > panelAt(0, 0).width - 16;
  const titleHeight = TITLE.lineHeight * (wraps ? 2 : 1);
  const left = panelAt(window.x, titleHeight + (best === null ? 46 : 126));
  const right = panelAt(field.x + field.width, hints.length * HINT_HEIGHT + 20);
  const inner = inset(left, 8, 12);
  const below = shifted(inner, 0, titleHeight);
  const arcade = { face: 'arcade', align: 'center' } as const;
  const prose = { size: 15, align: 'center' } as const;
  const widgets = [
    new Panel(left),
    new Label(strip(inner, 0, titleHeight), game.title, {
      ...arcade,
      size: TITLE.size,
      colour: game.look.accent,
      wrap: true,
    }),
    new Label(strip(below, 2, 20), subtitle, { ...prose, colour: INKS.quiet }),
    new Panel(right),
    new KeyHints(inset(right, 8, 10), hints, 'stack'),
  ];
  if (best === null) return widgets;

  return [
    ...widgets,
    new Label(strip(below, 38, 16), 'Best', { ...arcade, size: 9, colour: INKS.quiet }),
    new Label(strip(below, 58, 20), best.score, { ...arcade, size: 14, colour: INKS.gold }),
    new Label(strip(below, 82, 20), best.name, prose),
  ];
}

function seatPanel(area: Rect, seat: Seat, { name, hints }: SeatPanel): Widget[] {
  const inner = inset(area, 8, 10);
  return [
    new Panel(area, SEAT_COLOURS[seat]),
    seatMark(strip(inner, 0, 33), seat, 3),
    seatName(strip(inner, 35, 22), seat, name, 17),
    new KeyHints(strip(inner, 60, inner.height - 60), hints, 'stack'),
  ];
}

function bars({ game, subtitle, best, hints, seats, field }: Play): Widget[] {
  const top = inset(strip(field, -BAR_HEIGHT - BAR_GAP, BAR_HEIGHT), CORNER_SIZE.width + BAR_GAP, 0);
  const bottom = inset(strip(field, field.height + 6, BAR_HEIGHT), 8, 0);
  const record = best === null ? '' : ` · Best: ${best.score}, ${best.name}`;
  return [
    new Panel(top),
    new Label(inset(top, 12, 0), `${game.title} · ${subtitle}${record}`, { size: 18, align: 'center' }),
    new Panel(bottom),
    ...(seats === null
      ? [new KeyHints(inset(bottom, 4), hints, 'line')]
      : SEATS.flatMap((seat) => {
          const half = column(inset(bottom, 6, 4), seat, 2, 12);
          const keys = { ...half, x: half.x + 28, width: half.width - 28 };
          return [
            seatMark({ ...half, width: 24 }, seat, 2),
            new KeyHints(keys, seats[seat].hints.slice(0, 3), 'line'),
          ];
        })),
  ];
}
