import type { Rect } from '../../../model/core/geometry';
import { medalFor, MEDALS } from '../../../model/pentathlon/tuning';
import { CARD_SIZE } from '../../GameLook';
import { posterOf } from '../../posters';
import { INKS, SURFACES } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Panel } from '../../widgets/Panel';
import { Radio } from '../../widgets/Radio';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { CONTENT, footer, gameTabs, heading, type Action, type GameLabel } from '../parts';
import { briefing, describePoints, type EventCard } from './eventParts';
import { MEDAL_INKS, MEDAL_NAMES, paintMedal } from './paintMedal';

const LIST_PANEL = rect(38, 104, 380, 356);
const EVENT_PANEL = rect(430, 104, 492, 356);

interface EventsSheet {
  readonly games: readonly GameLabel[];
  readonly game: GameLabel;
  /** The chosen game's, each with the best that has been done at it. */
  readonly events: readonly EventCard[];
  /** The best at every event of every game. */
  readonly allPoints: readonly number[];
  readonly chosen: number;
  /** The first is what Enter does. */
  readonly eventActions: readonly Action[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseGame: (id: string) => void;
  readonly onChoose: (index: number) => void;
}

export function eventsScene(sheet: EventsSheet): Scene {
  const { games, game, events, chosen, eventActions } = sheet;
  const list = inset(LIST_PANEL, 10);
  const pitch = (list.height + 4) / events.length;
  const card = events[chosen];
  return {
    accent: game.look.accent,
    focus: `event ${chosen}`,
    widgets: [
      heading('Events', game.look.accent),
      ...medalCount(sheet.allPoints),
      ...gameTabs(games, game, sheet.onChooseGame),
      new Panel(LIST_PANEL),
      ...events.map((each, index) => row(strip(list, index * pitch, pitch - 4), each, index, sheet)),
      new Panel(EVENT_PANEL),
      ...(card === undefined ? [] : details(card, eventActions)),
      ...footer(sheet.actions, sheet.hints),
    ],
  };
}

function medalCount(allPoints: readonly number[]): Widget[] {
  const area = rect(CONTENT.x + CONTENT.width - 204, 19, 204, 32);
  return [
    new Panel(area),
    ...MEDALS.map((medal, index): Widget => {
      const cell = column(inset(area, 6, 4), index, MEDALS.length, 4);
      const count = allPoints.filter((points) => medalFor(points) === medal).length;
      return {
        area: cell,
        element: {
          key: `count ${medal}`,
          tag: 'p',
          text: `${MEDAL_NAMES[medal]} medals: ${count} of ${allPoints.length}`,
        },
        paint(painter) {
          paintMedal(painter, medal, { ...cell, width: 26 });
          painter.line(
            String(count),
            { ...cell, x: cell.x + 29 },
            { face: 'arcade', size: 11, colour: MEDAL_INKS[medal] },
          );
        },
      };
    }),
  ];
}

function row(area: Rect, { game, event, points }: EventCard, index: number, sheet: EventsSheet): Widget {
  const checked = index === sheet.chosen;
  const medal = medalFor(points ?? 0);
  return new Radio(area, {
    group: 'event',
    key: `event ${index}`,
    label: event.name,
    description: `${event.objective} ${describePoints(points)}.`,
    checked,
    onChoose: () => sheet.onChoose(index),
    onConfirm: sheet.eventActions[0]?.[1],
    paint(painter, { focused, hovered }) {
      const face = checked || hovered ? SURFACES.hover : SURFACES.stripe;
      const words = rect(area.x + 46, area.y, area.width - 58, area.height);
      painter.plate(area, face, checked ? game.look.accent : face);
      paintMedal(painter, medal, rect(area.x + 8, area.y + area.height / 2 - 12, 28, 24));
      painter.line(event.name, words, { size: 19 });
      const colour = medal === null ? INKS.quiet : MEDAL_INKS[medal];
      if (points !== null)
        painter.line(String(points), words, { face: 'arcade', size: 11, colour, align: 'right' });
      if (focused) painter.focusRing(area);
    },
  });
}

function details(card: EventCard, actions: readonly Action[]): Widget[] {
  const banner = strip(inset(EVENT_PANEL, 2), 0, 112);
  const inner = inset(EVENT_PANEL, 18);
  return [
    { area: banner, paint: (painter) => painter.cover(posterOf(card.game.look, 'card'), CARD_SIZE, banner) },
    ...briefing(strip(inner, 110, 0), card),
    ...actions.map(([label, onPress], index) => {
      const area = column(strip(inner, inner.height - 38, 38), index, actions.length, 8);
      return new Button(area, label, onPress, {
        primary: index === 0,
        textSize: actions.length > 2 ? 9 : 11,
        key: `action ${index}`,
      });
    }),
  ];
}
