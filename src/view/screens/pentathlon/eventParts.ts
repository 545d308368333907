// How an event is shown, on every one of the Pentathlon's screens.
import type { Rect } from '../../../model/core/geometry';
import type { AnyEvent } from '../../../model/pentathlon/Heat';
import { medalFor, MEDALS, POINTS, type Medal } from '../../../model/pentathlon/tuning';
import { CARD_SIZE } from '../../GameLook';
import { posterOf } from '../../posters';
import { EDGE, INKS, SURFACES } from '../../theme';
import { Label } from '../../widgets/Label';
import type { Painter } from '../../widgets/Painter';
import { column, inset, narrowed, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { cellOf, type GameLabel } from '../parts';
import { MEDAL_INKS, MEDAL_NAMES, paintMedal } from './paintMedal';

export interface EventCard {
  readonly game: GameLabel;
  readonly event: Pick<AnyEvent, 'name' | 'objective' | 'seconds' | 'label' | 'target' | 'medals'>;
  /** Null until it has been played. */
  readonly points: number | null;
}

const NAME_HEIGHT = 24;

/** Such as "720 points, Silver". */
export function describePoints(points: number | null): string {
  const medal = medalFor(points ?? 0);
  return points === null
    ? 'Not played'
    : `${points} points${medal === null ? '' : `, ${MEDAL_NAMES[medal]}`}`;
}

/** A card for each, side by side. The events of a day that has not come are kept secret. */
export function eventRow(
  row: Rect,
  cards: readonly EventCard[],
  { current = -1, isSecret = false } = {},
): Widget[] {
  return cards.map(({ game, event, points }, index) => {
    const area = cellOf(row, index, cards.length, 168, 8);
    const name = isSecret ? '?' : event.name;
    const picture = strip(inset(area, 2), 0, area.height - NAME_HEIGHT - 2);
    return {
      area,
      element: {
        key: `event ${index}`,
        tag: 'p',
        text: `${game.title}: ${name}. ${describePoints(points)}.`,
      },
      paint(painter) {
        const isCurrent = index === current;
        if (isCurrent) painter.glow(area, game.look.accent);
        painter.plate(
          area,
          isCurrent ? game.look.accent : SURFACES.stripe,
          isCurrent ? game.look.accent : EDGE,
        );
        painter.cover(posterOf(game.look, 'card'), CARD_SIZE, picture);
        const caption = {
          size: 15,
          colour: isCurrent ? SURFACES.night : INKS.bright,
          align: 'center',
        } as const;
        painter.line(name, inset(strip(area, area.height - NAME_HEIGHT, NAME_HEIGHT - 2), 4, 0), caption);
        if (points === null && !isSecret) return;
        painter.fill(picture, `${SURFACES.night}b8`);
        if (points === null) return;
        paintPoints(painter, picture, points);
      },
    };
  });
}

/** On a plate of their own, since even a dimmed picture is too busy to read them on. */
function paintPoints(painter: Painter, picture: Rect, points: number): void {
  const medal = medalFor(points);
  const plate = narrowed(strip(picture, picture.height / 2 + (medal === null ? -11 : 9), 22), 68);
  const colour = medal === null ? INKS.bright : MEDAL_INKS[medal];
  if (medal !== null) paintMedal(painter, medal, strip(picture, picture.height / 2 - 31, 36));
  painter.plate(plate, SURFACES.night, EDGE, 1);
  painter.line(String(points), plate, { face: 'arcade', size: 13, colour, align: 'center' });
}

export const BRIEFING_HEIGHT = 150;

/** Its name, what to do, and what each medal takes. */
export function briefing(area: Rect, { game, event }: EventCard): Widget[] {
  const { name, objective, seconds, label, target, medals } = event;
  const kind = `${target === undefined ? label : 'A race'}, with ${seconds} seconds on the clock`;
  const marks = { ...strip(area, 108, 42), width: Math.min(area.width, 390) };
  return [
    new Label(strip(area, 0, 24), name, { tag: 'h2', face: 'arcade', size: 16, colour: game.look.accent }),
    new Label(strip(area, 28, 50), objective, { size: 19, wrap: true }),
    new Label(strip(area, 82, 20), kind, { size: 15, colour: INKS.quiet }),
    ...medalMarks(marks, (medal) => `${medals[medal]}${target === undefined ? '' : ' s'}`),
  ];
}

/** The total that earns a whole day a medal. */
export function dayMarkOf(medal: Medal, events: number): number {
  return POINTS[medal] * events;
}

export function dayMarks(area: Rect, events: number): Widget[] {
  return [
    new Label(strip(area, 0, 20), 'Points for a medal on the day', {
      size: 15,
      colour: INKS.quiet,
      align: 'center',
    }),
    ...medalMarks(strip(area, 24, area.height - 24), (medal) => String(dayMarkOf(medal, events)), 'day'),
  ];
}

function medalMarks(row: Rect, markOf: (medal: Medal) => string, key = 'event'): Widget[] {
  return MEDALS.toReversed().map((medal, index): Widget => {
    const cell = column(row, index, MEDALS.length, 6);
    const mark = markOf(medal);
    return {
      area: cell,
      element: { key: `${key} ${medal}`, tag: 'p', text: `${MEDAL_NAMES[medal]}: ${mark}` },
      paint(painter) {
        painter.plate(cell, SURFACES.stripe);
        paintMedal(painter, medal, rect(cell.x + 4, cell.y + cell.height / 2 - 12, 28, 24));
        const words = rect(cell.x + 32, cell.y, cell.width - 38, cell.height);
        painter.line(mark, words, { face: 'arcade', size: 11, colour: MEDAL_INKS[medal], align: 'center' });
      },
    };
  });
}
