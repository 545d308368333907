import { PARTY_SIZE } from '../../../model/pentathlon/tuning';
import { INKS } from '../../theme';
import { Button, paintButton } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Scene } from '../../widgets/WidgetLayer';
import { bunting } from '../celebration';
import { paintTrophy } from '../paintTrophy';
import { CONTENT, footer, heading, type FooterAction } from '../parts';

const COLUMNS = 4;
const PITCH = 48;
const HEAD_HEIGHT = 156;

const HOW =
  'Take turns at one event of each game, on the same seeds.\nThe leader goes first, and the rest chase the best ghost.';

interface Party {
  /** `turn` counts from 1, and is 0 for someone who is not playing. */
  readonly people: readonly { readonly name: string; readonly turn: number; readonly onToggle: () => void }[];
  readonly actions: readonly FooterAction[];
  readonly hints: readonly Hint[];
}

export function partyScene({ people, actions, hints }: Party): Scene {
  const height = HEAD_HEIGHT + Math.ceil(people.length / COLUMNS) * PITCH + 8;
  const panel = strip(CONTENT, 262 - height / 2, height);
  const inner = inset(panel, 20, 0);
  const trophy = strip(panel, 22, 48);
  const count = people.filter(({ turn }) => turn > 0).length;
  const { least, most } = PARTY_SIZE;
  const prompt = {
    size: 16,
    colour: count < least ? INKS.warning : INKS.gold,
    align: 'center',
    attributes: { role: 'status' },
  } as const;
  return {
    accent: INKS.gold,
    focus: 'Start',
    widgets: [
      heading('Party', INKS.gold),
      new Panel(panel),
      bunting(inset(panel, 2)),
      { area: trophy, paint: (painter) => paintTrophy(painter, trophy) },
      new Label(strip(inner, 74, 44), HOW, { size: 17, align: 'center', wrap: true, middle: true }),
      new Label(strip(inner, 122, 24), `Choose ${least} to ${most} players: ${count} so far.`, prompt),
      ...people.map(({ name, turn, onToggle }, index) => {
        const area = column(
          strip(inner, HEAD_HEIGHT + Math.floor(index / COLUMNS) * PITCH, PITCH - 8),
          index % COLUMNS,
          COLUMNS,
          10,
        );
        return new Button(area, name, onToggle, {
          key: `person ${index}`,
          selected: turn > 0,
          paint(painter, state) {
            paintButton(painter, area, '', state, { selected: turn > 0 });
            const mark = {
              face: 'arcade',
              size: 13,
              colour: turn > 0 ? INKS.gold : INKS.quiet,
              align: 'center',
            } as const;
            painter.line(turn > 0 ? String(turn) : '+', { ...area, width: 40 }, mark);
            painter.line(name, rect(area.x + 40, area.y, area.width - 48, area.height), { size: 18 });
          },
        });
      }),
      ...footer(actions, hints),
    ],
  };
}
