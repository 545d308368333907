import { CARD_SIZE } from '../GameLook';
import { posterOf } from '../posters';
import { INKS } from '../theme';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, strip } from '../widgets/rects';
import { TextField } from '../widgets/TextField';
import type { Scene } from '../widgets/WidgetLayer';
import type { NameEntry } from './gameOverScene';
import { CONTENT, footer, heading, type Action, type GameLabel } from './parts';

const PANEL = narrowed(strip(CONTENT, 84, 360), 480);

interface NameSheet {
  readonly game: GameLabel;
  readonly entry: NameEntry;
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
}

export function nameEntryScene({ game, entry, actions, hints }: NameSheet): Scene {
  const { look } = game;
  const inner = inset(PANEL, 24);
  const card = narrowed(strip(inner, 0, CARD_SIZE.height * 4), CARD_SIZE.width * 4);
  const prompt = { face: 'arcade', size: 13, colour: INKS.gold, align: 'center' } as const;
  return {
    accent: look.accent,
    focus: 'Name',
    widgets: [
      heading(game.title, look.accent),
      new Panel(PANEL),
      { area: card, paint: (painter) => painter.picture(posterOf(look, 'card'), card) },
      new Label(strip(inner, 220, 24), 'What is your name?', prompt),
      new TextField(narrowed(strip(inner, 260, 44), 400), { label: 'Name', ...entry }),
      ...footer(actions, hints),
    ],
  };
}
