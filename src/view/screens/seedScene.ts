import { INKS } from '../theme';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, strip } from '../widgets/rects';
import { TextField } from '../widgets/TextField';
import type { Scene } from '../widgets/WidgetLayer';
import type { NameEntry } from './gameOverScene';
import { CONTENT, footer, heading, withFirstPrimary, type Action, type GameLabel } from './parts';

const PANEL = narrowed(strip(CONTENT, 150, 224), 520);

interface SeedSheet {
  readonly game: GameLabel;
  readonly title: string;
  readonly entry: NameEntry;
  readonly problem: string | null;
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
}

export function seedScene({ game, title, entry, problem, actions, hints }: SeedSheet): Scene {
  const { accent } = game.look;
  const inner = inset(PANEL, 24);
  const prose = { size: 16, align: 'center', wrap: true } as const;
  return {
    accent,
    focus: 'Seed',
    widgets: [
      heading('Type a Seed', accent),
      new Panel(PANEL),
      new Label(strip(inner, 0, 26), `${game.title}: ${title}`, {
        size: 20,
        colour: INKS.gold,
        align: 'center',
      }),
      new Label(strip(inner, 36, 44), 'The same seed deals the same game, on any machine.', {
        ...prose,
        colour: INKS.quiet,
      }),
      new TextField(narrowed(strip(inner, 84, 44), 300), { label: 'Seed', ...entry }),
      ...(problem === null
        ? []
        : [
            new Label(strip(inner, 146, 24), problem, {
              ...prose,
              colour: INKS.warning,
              attributes: { role: 'alert' },
            }),
          ]),
      ...footer(withFirstPrimary(actions), hints),
    ],
  };
}
