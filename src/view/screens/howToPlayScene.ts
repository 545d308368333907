import type { Rect } from '../../model/core/geometry';
import { HELP_PICTURE_SIZE, type HelpTopic } from '../GameLook';
import { INKS } from '../theme';
import { KeyHints, type Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { Picture } from '../widgets/Picture';
import { inset, narrowed, rect, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { footer, heading, pager, type Action, type GameLabel } from './parts';

const TOPICS_PANEL = rect(38, 62, 580, 400);
const CONTROLS_PANEL = rect(630, 62, 292, 400);

export interface HowToPlay {
  readonly game: GameLabel;
  /** The game's, or on a mode's own page the mode's. */
  readonly title: string;
  /** This page's, with the bindings filled in. */
  readonly topics: readonly HelpTopic[];
  readonly page: number;
  readonly pages: number;
  readonly controls: readonly Hint[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onTurnPage: (step: -1 | 1) => void;
}

export function howToPlayScene(help: HowToPlay): Scene {
  const { game, topics, page, pages, controls } = help;
  const { accent } = game.look;
  const inner = inset(TOPICS_PANEL, 12);
  const list = inset(CONTROLS_PANEL, 14);
  const pageRow = narrowed(strip(inner, 350, 26), 220);

  return {
    accent,
    focus: 'Next page',
    widgets: [
      heading(`How to Play ${help.title}`, accent),
      new Panel(TOPICS_PANEL),
      ...topics.flatMap((topic, index) => topicRow(strip(inner, index * 87, 80), topic, accent)),
      ...(pages > 1 ? pager(pageRow, 'page', `Page ${page + 1} of ${pages}`, help.onTurnPage) : []),
      new Panel(CONTROLS_PANEL),
      new Label(strip(list, 0, 20), 'Controls', { tag: 'h2', face: 'arcade', size: 11, colour: INKS.gold }),
      new KeyHints(strip(list, 26, Math.min(350, controls.length * 32)), controls, 'list'),
      ...footer(help.actions, help.hints),
    ],
  };
}

function topicRow(row: Rect, topic: HelpTopic, accent: string): Widget[] {
  const pictureWidth = HELP_PICTURE_SIZE.width * 2;
  const words = rect(row.x + pictureWidth + 14, row.y, row.width - pictureWidth - 14, row.height);
  return [
    new Picture({ ...row, width: pictureWidth }, HELP_PICTURE_SIZE, (context) => topic.drawPicture(context)),
    new Label(strip(words, 0, 18), topic.title, { tag: 'h2', face: 'arcade', size: 11, colour: accent }),
    new Label(strip(words, 21, 59), topic.text, { size: 15, wrap: true }),
  ];
}
