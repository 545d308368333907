// The pictures that any adventure may use, each over the name that a table calls it by.
import type { Rect } from '../../../model/core/geometry';
import type { Sky } from '../../../model/cyberion/story/Scene';
import { cellOf, modeTabs } from '../../screens/parts';
import { WORK_AREA } from '../../screens/workshop/editorFrame';
import { INKS } from '../../theme';
import { Label } from '../../widgets/Label';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { AdventurePictures } from '../AdventurePictures';
import { COLOURS } from '../colours';
import { CLIMATES } from '../scenery/climates';
import { stillOfScenery } from './sceneStill';

const INNER = inset(WORK_AREA, 10);
const GRID = strip(INNER, 58, 280);
const NAME_HEIGHT = 20;

export const STOCK_KINDS = [
  {
    id: 'building',
    name: 'Buildings',
    columns: 6,
    rows: 3,
    use: "a scene's AtNorth, AtEast, AtSouth or AtWest",
  },
  { id: 'creature', name: 'Creatures', columns: 7, rows: 3, use: "a creature's Resource" },
  { id: 'object', name: 'Objects', columns: 8, rows: 4, use: "an object's Resource" },
  { id: 'sky', name: 'Skies', columns: 3, rows: 2, use: "a scene's Sky" },
] as const;

export type StockKind = (typeof STOCK_KINDS)[number];

function namesOf({ id }: StockKind): string[] {
  if (id === 'sky') return Object.keys(CLIMATES);
  // A second frame goes with its first, and the stand-in is not for choosing.
  return AdventurePictures.builtInNamesIn(id).filter((name) => name !== 'unknown' && !name.endsWith('-2'));
}

export function pagesOfStock(kind: StockKind): number {
  return Math.ceil(namesOf(kind).length / (kind.columns * kind.rows));
}

export function stockPictures(kind: StockKind, page: number, onChooseKind: (id: string) => void): Widget[] {
  const { columns, rows, use } = kind;
  const pitch = GRID.height / rows;
  const names = namesOf(kind).slice(page * columns * rows, (page + 1) * columns * rows);
  const note = { size: 15, colour: INKS.quiet, align: 'center' } as const;
  return [
    ...modeTabs(cellOf(strip(INNER, 0, 26), 0, 1, 520), STOCK_KINDS, kind, onChooseKind),
    new Label(strip(INNER, 31, 22), `Type one of these names in ${use}.`, note),
    ...names.flatMap((name, index) => {
      const cell = column(
        strip(GRID, Math.floor(index / columns) * pitch, pitch - 4),
        index % columns,
        columns,
        4,
      );
      return [
        swatch(strip(cell, 0, cell.height - NAME_HEIGHT), kind, name),
        new Label(strip(cell, cell.height - NAME_HEIGHT, NAME_HEIGHT), name, { size: 15, align: 'center' }),
      ];
    }),
  ];
}

function swatch(area: Rect, { id }: StockKind, name: string): Widget {
  return {
    area,
    paint(painter) {
      const stock = AdventurePictures.builtIn;
      if (id === 'sky') {
        const still = stillOfScenery({ id: 1, sky: name as Sky, exits: [], buildings: [] }, stock);
        return painter.cover(still, { width: still.width, height: still.height }, area);
      }
      const picture = stock.find(`${id}/${name}`);
      painter.fill(area, COLOURS.line);
      if (picture === undefined) return;
      const scale = Math.min(3, (area.width - 4) / picture.width, (area.height - 4) / picture.height);
      const [width, height] = [picture.width * scale, picture.height * scale];
      painter.picture(
        picture,
        rect(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height),
      );
    },
  };
}
