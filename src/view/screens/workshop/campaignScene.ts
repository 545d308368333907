import { INKS } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { column, inset, strip } from '../../widgets/rects';
import { TextField } from '../../widgets/TextField';
import type { Scene } from '../../widgets/WidgetLayer';
import { footer, heading, type Action } from '../parts';
import { focusIn, listNote, shelfList, SIDE_PANEL, type ShelfList } from './shelfList';

const NAMES_SHOWN = 10;
const EMPTY = 'A campaign is made of maps, and the shelf has none that can be played yet.';
const ADVICE = 'Add two maps or more. They are played in that order, as one run.';

interface CampaignSheet {
  readonly list: ShelfList;
  readonly title: string;
  /** Of the levels that have been added. */
  readonly names: readonly string[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onEditTitle: (title: string) => void;
  readonly onAdd: () => void;
  readonly onTakeBack: () => void;
  readonly onMake: () => void;
}

export function campaignScene(sheet: CampaignSheet): Scene {
  const { list, title, names, onMake } = sheet;
  const inner = inset(SIDE_PANEL, 14);
  const lines = names.map((name, index) => `${index + 1}. ${name}`).slice(-NAMES_SHOWN);
  const buttons = strip(inner, 48, 30);
  return {
    accent: INKS.gold,
    focus: list.rows.length === 0 ? 'Back' : focusIn(list),
    widgets: [
      heading('Make a Campaign', INKS.gold),
      ...shelfList(list, (area) => [listNote(inset(area, 60), EMPTY)]),
      new Panel(SIDE_PANEL),
      new TextField(strip(inner, 0, 38), {
        label: 'Name',
        value: title,
        onEdit: sheet.onEditTitle,
        onConfirm: onMake,
        isInForm: true,
      }),
      new Button(column(buttons, 0, 2, 8), 'Add', sheet.onAdd),
      new Button(column(buttons, 1, 2, 8), 'Take Back', sheet.onTakeBack),
      ...lines.map((line, index) => new Label(strip(inner, 88 + index * 23, 22), line, { size: 17 })),
      ...(names.length < 2
        ? [
            new Label(strip(inner, 180, 66), ADVICE, {
              size: 16,
              colour: INKS.quiet,
              wrap: true,
              align: 'center',
            }),
          ]
        : []),
      new Button(strip(inner, inner.height - 40, 40), 'Make It', onMake, {
        primary: names.length > 1,
        textSize: 14,
      }),
      ...footer(sheet.actions, sheet.hints),
    ],
  };
}
