import type { Rect } from '../../../model/core/geometry';
import type { Reached } from '../../../model/galaga/voyage/reached';
import type { SectorId } from '../../../model/galaga/voyage/sectors';
import { SECTOR_NAMES } from '../../../model/galaga/voyage/tuning';
import { PALETTE } from '../../core/palette';
import { CONTENT, footer, heading, type FooterAction } from '../../screens/parts';
import { INKS } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { Picture } from '../../widgets/Picture';
import { column, inset, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { drawSectorPicture, SECTOR_PICTURE_SIZE } from './posters';
import { MOTHERSHIP_NAMES } from './wording';

const COLUMNS = 4;
const CARD = { top: 66, height: 192, gap: 10 };

export interface PracticeSheet {
  readonly sectors: readonly Reached[];
  readonly hints: readonly Hint[];
  practise(sector: SectorId, atMothership: boolean): void;
  /** Null until the queen has been beaten. */
  readonly rush: (() => void) | null;
  readonly back: () => void;
}

/** A card for each sector, with a button for it and one for its mothership, once they have been reached. */
export function practiceScene(sheet: PracticeSheet): Scene {
  const { sectors, hints, rush, back } = sheet;
  const rushActions: FooterAction[] = rush === null ? [] : [['Boss Rush', rush]];
  return {
    accent: PALETTE.cyan,
    focus: SECTOR_NAMES.harbour,
    widgets: [
      heading('Practice', PALETTE.cyan),
      ...sectors.flatMap((reached, index) => {
        const row = strip(
          CONTENT,
          CARD.top + Math.floor(index / COLUMNS) * (CARD.height + CARD.gap),
          CARD.height,
        );
        return card(column(row, index % COLUMNS, COLUMNS, CARD.gap), reached, sheet);
      }),
      ...footer([...rushActions, ['Back', back]], hints),
    ],
  };
}

function card(area: Rect, reached: Reached, sheet: PracticeSheet): Widget[] {
  const { sector, row, hasEntered, hasMetMothership } = reached;
  const inner = inset(area, 8, 0);
  const start = (top: number, label: string, isOpen: boolean, atMothership: boolean): Widget =>
    isOpen
      ? new Button(strip(inner, top, 27), label, () => sheet.practise(sector, atMothership))
      : new Label(strip(inner, top, 27), atMothership ? 'Mothership not met' : 'Sector not reached', {
          size: 15,
          align: 'center',
          colour: INKS.quiet,
        });
  return [
    new Panel(area),
    new Picture(strip(inset(area, 3), 0, 118), SECTOR_PICTURE_SIZE, (context) =>
      drawSectorPicture(context, reached),
    ),
    start(126, SECTOR_NAMES[sector], hasEntered, false),
    start(158, `The ${MOTHERSHIP_NAMES[row.mothership]}`, hasMetMothership, true),
  ];
}
