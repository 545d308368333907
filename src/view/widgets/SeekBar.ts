import { clamp, type Rect } from '../../model/core/geometry';
import { formatTicks, secondsToTicks } from '../../model/core/time';
import { EDGE, INKS, SURFACES } from '../theme';
import type { Painter } from './Painter';
import { inset, rect } from './rects';
import type { Direction, Widget, WidgetElement, WidgetState } from './Widget';

const NUDGE_SECONDS = 5;

interface SeekBarOptions {
  readonly second: number;
  readonly lastSecond: number;
  readonly onSeek: (second: number) => void;
}

export class SeekBar implements Widget {
  readonly element: WidgetElement;

  constructor(
    readonly area: Rect,
    private readonly options: SeekBarOptions,
  ) {
    const { second, lastSecond, onSeek } = options;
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
    painter.plate(rect(track.x + played - 4, area.y, 8, area.height), hovered ? accent : INKS.bright);
    if (focused) painter.focusRing(area);
  }
}
