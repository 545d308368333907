import type { GoalProgress, Mode } from '../../model/core/GameRules';
import type { Rect } from '../../model/core/geometry';
import { formatTicks, TICKS_PER_SECOND } from '../../model/core/time';
import type { Figure } from '../../model/core/World';
import { EDGE, INKS, SURFACES } from '../theme';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { ProgressBar } from '../widgets/ProgressBar';
import { inset, rect, shifted, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { paintTrophy } from './paintTrophy';
import { footer, gameTabs, heading, modeTabs, type Action, type GameLabel } from './parts';

const GOALS_PANEL = rect(38, 104, 600, 356);
const FIGURES_PANEL = rect(650, 104, 272, 356);

interface GoalRow {
  readonly title: string;
  readonly description: string;
  /** Null while it is still to do. */
  readonly metOn: string | null;
  /** The nearest that a run has come, for a goal that has a target. */
  readonly progress: (Omit<GoalProgress<never>, 'countOf'> & { readonly count: number }) | null;
}

interface GoalsSheet {
  readonly games: readonly GameLabel[];
  readonly game: GameLabel;
  /** Tabs, if there is more than one. */
  readonly groups: readonly Pick<Mode, 'id' | 'name'>[];
  readonly group: string;
  readonly goals: readonly GoalRow[];
  readonly figures: readonly Figure[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseGame: (id: string) => void;
  readonly onChooseGroup: (id: string) => void;
}

export function goalsScene(sheet: GoalsSheet): Scene {
  const { game, groups, goals, figures } = sheet;
  const inner = inset(GOALS_PANEL, 10);
  const tabs = groups.length > 1 ? { ...strip(inner, 0, 24), width: groups.length * 124 } : null;
  const list = tabs === null ? inner : strip(inner, 30, inner.height - 27);
  const pitch = list.height / goals.length;
  const lifetime = inset(FIGURES_PANEL, 16);
  const note = 'Goals count in the game’s own levels, with no rewind or assist.';

  return {
    accent: game.look.accent,
    focus: game.title,
    widgets: [
      heading('Goals and Records', game.look.accent),
      ...gameTabs(sheet.games, game, sheet.onChooseGame),
      new Panel(GOALS_PANEL),
      ...(tabs === null ? [] : modeTabs(tabs, groups, { id: sheet.group }, sheet.onChooseGroup)),
      ...goals.map((goal, index) => goalRow(strip(list, index * pitch, pitch - 3), goal)),
      new Panel(FIGURES_PANEL),
      new Label(strip(lifetime, 0, 18), 'Lifetime', {
        tag: 'h2',
        face: 'arcade',
        size: 11,
        colour: INKS.gold,
      }),
      ...figures.map((figure, index) => figureRow(strip(lifetime, 26 + index * 31, 28), figure)),
      new Label(strip(lifetime, 288, 38), note, { size: 14, colour: INKS.quiet, wrap: true }),
      ...footer(sheet.actions, sheet.hints),
    ],
  };
}

function goalRow(area: Rect, { title, description, metOn, progress }: GoalRow): Widget {
  const nearing = metOn === null ? progress : null;
  const status = metOn ?? (nearing === null ? 'Not yet' : progressText(nearing));
  const words = rect(area.x + 50, area.y, area.width - 158, area.height);
  const side = rect(area.x + area.width - 106, area.y, 96, area.height);
  return {
    area,
    element: {
      key: title,
      tag: 'p',
      text: `${title}: ${description} ${metOn === null ? status : `Met on ${metOn}`}.`,
    },
    paint: (painter, state) => {
      const colour = metOn === null ? INKS.bright : INKS.gold;
      painter.plate(area, SURFACES.stripe);
      paintTrophy(
        painter,
        rect(area.x, area.y + area.height / 2 - 12, 50, 24),
        metOn === null ? EDGE : undefined,
      );
      painter.line(title, strip(words, area.height / 2 - 16, 16), { face: 'arcade', size: 10, colour });
      painter.line(description, strip(words, area.height / 2, 16), { size: 14, colour: INKS.quiet });
      if (nearing !== null)
        new ProgressBar(
          strip(side, side.height - 13, 8),
          title,
          Math.min(1, nearing.count / nearing.target),
        ).paint(painter, state);
      painter.line(status, nearing === null ? side : shifted(side, 0, -5), {
        size: 14,
        colour: metOn === null ? INKS.quiet : colour,
        align: 'right',
      });
    },
  };
}

function progressText({ count, target, unit }: NonNullable<GoalRow['progress']>): string {
  if (unit === 'percent') return `${count}%`;
  return [count, target]
    .map((value) => (unit === 'ticks' ? formatTicks(value - (value % TICKS_PER_SECOND)) : value))
    .join(' / ');
}

function figureRow(area: Rect, { label, value }: Figure): Widget {
  return {
    area,
    element: { key: `figure ${label}`, tag: 'p', text: `${label}: ${value}` },
    paint: (painter) => {
      painter.line(label, { ...area, width: area.width * 0.58 }, { size: 15, colour: INKS.quiet });
      painter.line(value, area, { face: 'arcade', size: 11, align: 'right' });
      painter.fill(strip(area, area.height, 1), SURFACES.control);
    },
  };
}
