import type { MilestoneKind } from '../../model/core/GameRules';
import { clamp, type Rect, type Vector } from '../../model/core/geometry';
import { formatTicks, secondsToTicks } from '../../model/core/time';
import type { Milestone } from '../../model/records/StoredRun';
import { EDGE, INKS, SURFACES } from '../theme';
import type { Painter } from './Painter';
import { inset, rect } from './rects';
import type { Direction, Widget, WidgetElement, WidgetState } from './Widget';

const NUDGE_SECONDS = 5;

const MARK_PIXEL = 2;

/** Each kind has its own shape: bosses and turns above the track, levels across it, deaths below. */
export const MARKS: Readonly<
  Record<MilestoneKind, { name: string; colour: string; offset: number; rows: string[] }>
> = {
  level: { name: 'Level', colour: INKS.bright, offset: 5, rows: ['#', '#', '#', '#', '#', '#', '#'] },
  boss: { name: 'Boss', colour: INKS.gold, offset: -5, rows: ['#####', '.###.', '..#..'] },
  death: { name: 'Death', colour: INKS.warning, offset: 15, rows: ['#.#', '.#.', '#.#'] },
  turn: { name: 'Turn', colour: INKS.bright, offset: -5, rows: ['#..', '##.', '###', '##.', '#..'] },
};

export function paintMark(painter: Painter, kind: MilestoneKind, centre: Vector): void {
  const { colour, rows } = MARKS[kind];
  rows.forEach((row, y) => {
    for (const { index: x } of row.matchAll(/#/g)) {
      const [left, top] = [(x - row.length / 2) * MARK_PIXEL, (y - rows.length / 2) * MARK_PIXEL];
      painter.fill(rect(centre.x + left, centre.y + top, MARK_PIXEL, MARK_PIXEL), colour);
    }
  });
}

interface SeekBarOptions {
  readonly second: number;
  readonly lastSecond: number;
  readonly milestones: readonly Milestone[];
  readonly onSeek: (second: number) => void;
}

export class SeekBar implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    private readonly options: SeekBarOptions,
  ) {
    const { second, lastSecond, milestones, onSeek } = options;
    const position = formatTicks(secondsToTicks(second));
    this.element = {
      key: 'Position',
      tag: 'input',
      attributes: {
        type: 'range',
        min: '0',
        max: String(lastSecond),
        'aria-label': 'Position',
        'aria-valuetext': position,
        'aria-description': milestones
          .map(({ kind, tick }) => `${MARKS[kind].name} at ${formatTicks(tick)}`)
          .join(', '),
      },
      update: (range: HTMLInputElement) => {
        range.valueAsNumber = second;
        range.oninput = () => onSeek(range.valueAsNumber);
      },
    };
  }

  nudge(direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') return false;
    const { second, lastSecond, onSeek } = this.options;
    onSeek(clamp(second + (direction === 'right' ? NUDGE_SECONDS : -NUDGE_SECONDS), 0, lastSecond));
    return true;
  }

  paint(painter: Painter, { focused, hovered, accent }: WidgetState): void {
    const { area, options } = this;
    const track = inset(area, 4, area.height / 2 - 5);
    const played = track.width * (options.second / Math.max(1, options.lastSecond));
    painter.plate(track, SURFACES.night, EDGE);
    painter.fill({ ...inset(track, 0, 2), width: played }, accent);
    for (const { kind, tick } of options.milestones) {
      const x = track.x + (track.width * tick) / secondsToTicks(Math.max(1, options.lastSecond));
      paintMark(painter, kind, { x: Math.round(x), y: track.y + MARKS[kind].offset });
    }
    painter.plate(rect(track.x + played - 4, area.y, 8, area.height), hovered ? accent : INKS.bright);
    if (focused) painter.focusRing(area);
  }
}
