import { centreOf, type Rect } from '../../model/core/geometry';
import { EDGE, INKS, SURFACES } from '../theme';
import { Button, paintButton } from './Button';
import type { Painter } from './Painter';
import { inset, rect, strip } from './rects';
import type { Widget, WidgetElement, WidgetState } from './Widget';

export interface ScoreRow {
  readonly name: string;
  readonly score: string;
  /** Further columns, where there is room. */
  readonly details?: readonly string[];
  /** The score just made. */
  readonly marked?: boolean;
  /** Present if the score has a replay. */
  readonly onWatch?: () => void;
  readonly onDelete?: () => void;
}

interface ScoreTableOptions {
  readonly label: string;
  /** Tells it from another table in the same scene. */
  readonly key?: string;
  readonly rows: readonly ScoreRow[];
  /** How many places there are, taken or not. */
  readonly places: number;
  /** How each row offers its replay: as a word, or as an icon where room is short. */
  readonly watch?: 'word' | 'icon';
  /** What that does, if not "Watch". */
  readonly verb?: string;
  /** How many rows come before these. */
  readonly skipped?: number;
}

const MEDALS: readonly string[] = [INKS.gold, INKS.bright, INKS.bronze];
const DETAIL_WIDTH = 96;
const DELETE_WIDTH = 28;
const WATCH_WIDTHS = { word: 76, icon: 20 } as const;

export class ScoreTable implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    private readonly options: ScoreTableOptions,
  ) {
    this.element = {
      key: options.key ?? 'scores',
      tag: 'table',
      attributes: { 'aria-label': options.label },
      update: (table: HTMLTableElement) => this.fillElement(table),
    };
  }

  /** The table, and on each row its buttons. */
  withButtons(): Widget[] {
    const { rows, places, watch = 'word', verb = 'Watch' } = this.options;
    const height = this.area.height / places;
    const buttons = rows.flatMap(({ name, score, onWatch, onDelete }, place) => {
      const left = this.area.x + this.area.width - this.buttonsWidth - 1;
      const area = rect(left, this.area.y + place * height + 2, WATCH_WIDTHS[watch], height - 4);
      const options = { key: `watch ${place}`, description: `${name}, ${score}`, textSize: 9 };
      const icon = {
        aside: true,
        paint: (painter: Painter, state: WidgetState) => paintPlayIcon(painter, area, state),
      };
      const cross = { ...area, x: area.x + area.width + 4, width: DELETE_WIDTH - 4 };
      return [
        ...(onWatch
          ? [new Button(area, verb, onWatch, watch === 'icon' ? { ...options, ...icon } : options)]
          : []),
        ...(onDelete
          ? [
              new Button(cross, 'X', onDelete, {
                ...options,
                key: `delete ${place}`,
                name: 'Delete',
                aside: true,
              }),
            ]
          : []),
      ];
    });
    return [this, ...buttons];
  }

  paint(painter: Painter, { accent }: WidgetState): void {
    const { rows, places, skipped = 0 } = this.options;
    if (rows.length === 0) {
      this.paintInvitation(painter);
      return;
    }

    const height = this.area.height / places;
    for (let place = 0; place < places; place++) {
      const line = strip(this.area, place * height, height);
      const row = rows[place];
      if (row?.marked === true) painter.plate(line, SURFACES.hover, accent);
      else if (place % 2 === 0) painter.fill(line, SURFACES.stripe);
      const width = line.width - this.buttonsWidth;
      paintRow(painter, inset({ ...line, width }, 8, 0), skipped + place, row);
    }
  }

  private get buttonsWidth(): number {
    const { rows, watch } = this.options;
    return (
      (watch === undefined ? 0 : WATCH_WIDTHS[watch] + 2) +
      (rows[0]?.onDelete === undefined ? 0 : DELETE_WIDTH)
    );
  }

  private paintInvitation(painter: Painter): void {
    const middle = strip(this.area, this.area.height / 2 - 34, 24);
    painter.line('No scores yet', middle, { face: 'arcade', size: 12, colour: INKS.gold, align: 'center' });
    const style = { size: 15, colour: INKS.quiet, align: 'center' } as const;
    painter.paragraph('Play a game and take first place.', inset(strip(middle, 30, 44), 10, 0), style);
  }

  private fillElement(table: HTMLTableElement): void {
    table.replaceChildren();
    this.options.rows.forEach(({ name, score, details = [] }, place) => {
      const row = table.insertRow();
      const rank = row.appendChild(document.createElement('th'));
      rank.scope = 'row';
      rank.textContent = `${(this.options.skipped ?? 0) + place + 1}.`;
      for (const text of [name, score, ...details]) row.insertCell().textContent = text;
    });
  }
}

function paintRow(painter: Painter, line: Rect, place: number, row: ScoreRow | undefined): void {
  const size = Math.min(13, line.height / 2.2);
  const cell = (left: number, width: number): Rect => rect(line.x + left, line.y, width, line.height);
  const colour = row === undefined ? INKS.quiet : (MEDALS[place] ?? INKS.quiet);
  const figures = { face: 'arcade', size, colour, align: 'right' } as const;
  painter.line(String(place + 1), cell(0, size * 2), figures);
  if (row === undefined) {
    painter.fill(rect(line.x + size * 3, line.y + line.height / 2 - 1, size * 2, 2), EDGE);
    return;
  }

  const { name, score, details = [] } = row;
  const scoreRight = line.width - details.length * DETAIL_WIDTH;
  const scoreWidth = painter.widthOf(score, figures);
  painter.line(name, cell(size * 3, scoreRight - scoreWidth - size * 4), { size: size * 1.5 });
  painter.line(score, cell(scoreRight - scoreWidth, scoreWidth), { ...figures, colour: MEDALS[place] });
  details.forEach((detail, index) => {
    const style = { size: 14, colour: INKS.quiet, align: 'right' } as const;
    painter.line(detail, cell(scoreRight + index * DETAIL_WIDTH + 12, DETAIL_WIDTH - 12), style);
  });
}

function paintPlayIcon(painter: Painter, area: Rect, state: WidgetState): void {
  const { x, y } = centreOf(area);
  paintButton(painter, area, '', state, {});
  for (let step = 0; step < 4; step++)
    painter.fill(rect(x - 3 + step * 2, y - 4 + step, 2, 7 - step * 2), state.accent);
}
