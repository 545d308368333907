import type { Rect } from '../../model/core/geometry';
import { formatTicks, secondsToTicks } from '../../model/core/time';
import type { Milestone } from '../../model/records/StoredRun';
import { INKS } from '../theme';
import { Button } from '../widgets/Button';
import { KeyHints, type Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { column, inset, rect, shifted, strip } from '../widgets/rects';
import { MARKS, paintMark, SeekBar } from '../widgets/SeekBar';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { cellOf, CONTENT, type Action, type GameLabel } from './parts';

const SIDE_PANEL = rect(702, 10, 220, 446);
const BAR_PANEL = strip(CONTENT, 466, 42);

/** Where the run is shown. */
export const REPLAY_BOX = rect(38, 10, 652, 446);

const OTHER_RULES = 'Recorded under other rules. It may jump, but it ends on its true score.';

export interface ReplaySheet {
  readonly game: GameLabel;
  readonly subtitle: string;
  readonly player: string;
  readonly finalScore: string;
  readonly isFaithful: boolean;
  readonly isPaused: boolean;
  readonly second: number;
  readonly lastSecond: number;
  readonly milestones: readonly Milestone[];
  readonly speeds: readonly number[];
  readonly speed: number;
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onTogglePause: () => void;
  readonly onSpeed: (speed: number) => void;
  readonly onSeek: (second: number) => void;
}

export function replayScene(sheet: ReplaySheet): Scene {
  return {
    accent: sheet.game.look.accent,
    focus: 'transport',
    widgets: [...sidePanel(sheet), ...bar(sheet), new KeyHints(strip(CONTENT, 514, 22), sheet.hints, 'line')],
  };
}

function sidePanel(sheet: ReplaySheet): Widget[] {
  const { game, speeds, actions } = sheet;
  const inner = inset(SIDE_PANEL, 14);
  const arcade = { face: 'arcade', align: 'center' } as const;
  const prose = { size: 16, align: 'center' } as const;
  const warning = { ...prose, size: 14, colour: INKS.warning, wrap: true, attributes: { role: 'alert' } };

  return [
    new Panel(SIDE_PANEL),
    new Label(strip(inner, 0, 24), 'Replay', { ...arcade, tag: 'h1', size: 18, colour: game.look.accent }),
    new Label(strip(inner, 34, 22), game.title, prose),
    new Label(strip(inner, 56, 22), sheet.subtitle, { ...prose, colour: INKS.quiet }),
    new Label(strip(inner, 96, 26), sheet.finalScore, { ...arcade, size: 20, colour: INKS.gold }),
    new Label(strip(inner, 126, 24), sheet.player, { ...prose, size: 18 }),
    ...(sheet.isFaithful
      ? [legend(strip(inner, 176, 20), sheet.milestones)]
      : [new Label(strip(inner, 160, 56), OTHER_RULES, warning)]),
    new Label(strip(inner, 222, 18), 'Speed', { ...prose, size: 14, colour: INKS.quiet }),
    ...speeds.map(
      (speed, index) =>
        new Button(
          column(strip(inner, 244, 28), index, speeds.length, 4),
          String(speed).replace('0.', '.'),
          () => sheet.onSpeed(speed),
          {
            name: `${speed}x`,
            selected: speed === sheet.speed,
            textSize: 10,
          },
        ),
    ),
    ...actions.map(
      ([label, onPress], index) =>
        new Button(strip(inner, inner.height - 28 - (actions.length - 1 - index) * 35, 28), label, onPress),
    ),
  ];
}

function bar({ isPaused, second, lastSecond, milestones, onTogglePause, onSeek }: ReplaySheet): Widget[] {
  const inner = inset(BAR_PANEL, 8, 7);
  const clock = [second, lastSecond].map((seconds) => formatTicks(secondsToTicks(seconds))).join(' / ');
  return [
    new Panel(BAR_PANEL),
    new Button({ ...inner, width: 96 }, isPaused ? 'Play' : 'Pause', onTogglePause, {
      key: 'transport',
      primary: true,
    }),
    new SeekBar(rect(inner.x + 110, inner.y + 3, inner.width - 260, inner.height - 6), {
      second,
      lastSecond,
      milestones,
      onSeek,
    }),
    new Label(rect(inner.x + inner.width - 140, inner.y, 134, inner.height), clock, {
      face: 'arcade',
      size: 10,
      align: 'right',
    }),
  ];
}

/** What the marks on the bar mean, for those kinds that it has. */
function legend(area: Rect, milestones: readonly Milestone[]): Widget {
  const kinds = (['level', 'boss', 'death', 'turn'] as const).filter((kind) =>
    milestones.some((each) => each.kind === kind),
  );
  return {
    area,
    paint: (painter) =>
      kinds.forEach((kind, index) => {
        const cell = cellOf(area, index, kinds.length, 62, 2);
        paintMark(painter, kind, { x: cell.x + 7, y: cell.y + cell.height / 2 });
        painter.line(MARKS[kind].name, shifted(cell, 16, 0), { size: 14, colour: INKS.quiet });
      }),
  };
}
