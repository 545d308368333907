import type { Rect } from '../../model/core/geometry';
import { INKS } from '../theme';
import { Button, paintButton, type ButtonOptions } from '../widgets/Button';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { column, inset, rect, strip } from '../widgets/rects';
import { TextField } from '../widgets/TextField';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import type { NameEntry } from './gameOverScene';
import { footer, heading, type Action } from './parts';

const LIST_PANEL = rect(38, 62, 480, 398);
const SIDE_PANEL = rect(530, 62, 392, 398);
const ROWS = 8;

const ABOUT = 'Each profile has its own progress, saves, controls and assists. The top tens are shared.';
const ABOUT_BACKUPS = 'Back Up writes every profile, score and replay to one file. Restore merges one in.';

interface ProfileRow {
  readonly id: string;
  readonly name: string;
}

export interface NameForm extends NameEntry {
  readonly title: string;
  /** Why the name that was last confirmed would not do. */
  readonly problem: string | null;
  readonly onCancel: () => void;
}

interface ProfilesSheet {
  readonly profiles: readonly ProfileRow[];
  readonly playing: ProfileRow;
  /** What can be done with the profiles, unless a name is being typed. */
  readonly commands: readonly Action[];
  readonly form: NameForm | null;
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChoose: (id: string) => void;
}

export function profilesScene(sheet: ProfilesSheet): Scene {
  const { profiles, playing, form } = sheet;
  const list = inset(LIST_PANEL, 14);
  const side = inset(SIDE_PANEL, 20);
  const columns = Math.ceil(profiles.length / ROWS);
  const cellAt = (index: number): Rect =>
    column(strip(list, (index % ROWS) * 47, 41), Math.floor(index / ROWS), columns, 8);

  return {
    accent: INKS.gold,
    focus: form === null ? `profile ${playing.id}` : 'Name',
    widgets: [
      heading('Profiles', INKS.gold),
      new Panel(LIST_PANEL),
      ...profiles.map(({ id, name }, index) =>
        nameButton(cellAt(index), name, () => sheet.onChoose(id), {
          key: `profile ${id}`,
          selected: id === playing.id,
        }),
      ),
      new Panel(SIDE_PANEL),
      ...(form === null ? about(side, sheet) : nameForm(side, form)),
      ...footer(sheet.actions, sheet.hints),
    ],
  };
}

function about(area: Rect, { playing, commands }: ProfilesSheet): Widget[] {
  const note = { size: 15, colour: INKS.quiet, align: 'center', wrap: true } as const;
  return [
    title(area, 'Now playing'),
    new Label(strip(area, 28, 40), playing.name, {
      size: 28,
      align: 'center',
      attributes: { role: 'status' },
    }),
    new Label(strip(area, 78, 44), ABOUT, note),
    ...commands.map(
      ([label, onPress], index) =>
        new Button(inset(strip(area, 140 + index * 44, 34), 56, 0), label, onPress),
    ),
    new Label(strip(area, area.height - 62, 62), ABOUT_BACKUPS, note),
  ];
}

function nameForm(area: Rect, form: NameForm): Widget[] {
  const buttons = strip(area, 170, 34);
  const warning = {
    size: 16,
    colour: INKS.warning,
    align: 'center',
    wrap: true,
    attributes: { role: 'alert' },
  } as const;
  return [
    title(area, form.title),
    new TextField(strip(area, 48, 44), { label: 'Name', ...form }),
    ...(form.problem === null ? [] : [new Label(strip(area, 108, 48), form.problem, warning)]),
    new Button(column(buttons, 0, 2, 12), 'Confirm', form.onConfirm, { primary: true }),
    new Button(column(buttons, 1, 2, 12), 'Cancel', form.onCancel),
  ];
}

function title(area: Rect, text: string): Widget {
  return new Label(strip(area, 0, 20), text, {
    tag: 'h2',
    face: 'arcade',
    size: 11,
    colour: INKS.gold,
    align: 'center',
  });
}

/** A button with a person's name on it, which may be in any script, and so is set in the prose face. */
function nameButton(area: Rect, text: string, onPress: () => void, options: ButtonOptions): Widget {
  return new Button(area, text, onPress, {
    ...options,
    paint: (painter, state) => {
      paintButton(painter, area, '', state, options);
      const colour = options.selected === true ? state.accent : INKS.bright;
      painter.line(text, inset(area, 10, 0), { size: area.height / 2, colour, align: 'center' });
    },
  });
}
