// The pictures that any adventure may use, each over the name that a table calls it by.
import type { Rect } from '../../../model/core/geometry';
import type { Sky } from '../../../model/cyberion/story/Scene';
import { cellOf, modeTabs } from '../../screens/parts';
import { INKS } from '../../theme';
import { Label } from '../../widgets/Label';
import { column, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { AdventurePictures } from '../AdventurePictures';
import { COLOURS } from '../colours';
import { CLIMATES } from '../scenery/climates';
import { stillOfScenery } from './sceneStill';

const HEAD_HEIGHT = 58;
const NAME_HEIGHT = 20;

export const STOCK_KINDS = [
  {
    id: 'building',
    name: 'Buildings',
    columns: 6,
    pitch: 92,
    use: "a scene's AtNorth, AtEast, AtSouth or AtWest",
  },
  { id: 'creature', name: 'Creatures', columns: 7, pitch: 92, use: "a creature's Resource" },
  { id: 'object', name: 'Objects', columns: 8, pitch: 69, use: "an object's Resource" },
  { id: 'sky', name: 'Skies', columns: 3, pitch: 139, use: "a scene's Sky" },
] as const;

export type StockKind = (typeof STOCK_KINDS)[number];

function namesOf({ id }: StockKind): string[] {
  if (id === 'sky') return Object.keys(CLIMATES);
  // A second frame goes with its first, and the stand-in is not for choosing.
  return AdventurePictures.builtInNamesIn(id).filter((name) => name !== 'unknown' && !name.endsWith('-2'));
}

function countOnAPage(area: Rect, { columns, pitch }: StockKind): number {
  return columns * Math.floor((area.height - HEAD_HEIGHT) / pitch);
}

export function pagesOfStock(area: Rect, kind: StockKind): number {
  return Math.ceil(namesOf(kind).length / countOnAPage(area, kind));
}

export function stockPictures(
  area: Rect,
  kind: StockKind,
  page: number,
  onChooseKind: (id: string) => void,
): Widget[] {
  const { columns, pitch, use } = kind;
  const count = countOnAPage(area, kind);
  const names = namesOf(kind).slice(page * count, (page + 1) * count);
  const note = { size: 15, colour: INKS.quiet, align: 'center' } as const;
  return [
    ...modeTabs(cellOf(strip(area, 0, 26), 0, 1, 520), STOCK_KINDS, kind, onChooseKind),
    new Label(strip(area, 31, 22), `Type one of these names in ${use}.`, note),
    ...names.flatMap((name, index) => {
      const cell = column(
        strip(area, HEAD_HEIGHT + Math.floor(index / columns) * pitch, pitch - 4),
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
