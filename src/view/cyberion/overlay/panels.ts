import { clamp } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { CyberionWorld } from '../../../model/cyberion/CyberionWorld';
import type { Journal } from '../../../model/cyberion/panels/Journal';
import type { Menu } from '../../../model/cyberion/panels/Menu';
import type { SceneMap } from '../../../model/cyberion/panels/SceneMap';
import type { Item } from '../../../model/cyberion/story/Item';
import { JOURNAL_NOTES_A_PAGE, MENU_ROWS } from '../../../model/cyberion/tuning';
import { Button } from '../../widgets/Button';
import { Label } from '../../widgets/Label';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { AdventurePictures } from '../AdventurePictures';
import { COLOURS } from '../colours';
import { SHEET, TEXT_BOX } from '../layout';
import { squaresOf } from '../painters/map';
import { sheet } from '../sheet';
import {
  ASIDE,
  HAIRLINE,
  HEADING,
  hotspot,
  pager,
  paintProse,
  plate,
  prose,
  PROSE,
  type Send,
  type Words,
} from './parts';

/** The names of objects need wider columns than the names of actions do. */
const MENU_COLUMNS = { usual: 3, ofActions: 4 };
const ROW_HEIGHT = 10;
const TITLE_HEIGHT = 12;
const NOTE_HEIGHT = 16;

const LEGEND = [
  ['energy', 'mapRest'],
  ['speech', 'mapPuzzle'],
  ['padlock', 'mapLocked'],
  ['swords', 'mapGuarded'],
] as const;

export function menuWidgets(menu: ReadOnly<Menu>, world: ReadOnly<CyberionWorld>, send: Send): Widget[] {
  const { adventure } = world;
  const isLong = menu.entries.length > MENU_ROWS * MENU_COLUMNS.usual;
  const isOfActions = menu.entries.every(({ command }) => command.target === undefined);
  const columns = isLong && isOfActions ? MENU_COLUMNS.ofActions : MENU_COLUMNS.usual;
  const perPage = MENU_ROWS * columns;
  const page = Math.floor(menu.cursor / perPage);
  const pageCount = Math.ceil(menu.entries.length / perPage);
  const height = TITLE_HEIGHT + Math.min(MENU_ROWS, menu.entries.length) * ROW_HEIGHT + NOTE_HEIGHT + 4;
  // After a death it hangs in the sky, so that the pieces can be seen.
  const top = world.phase.name === 'fallen' ? SHEET.y : TEXT_BOX.y + TEXT_BOX.height - height;
  const box = rect(TEXT_BOX.x, top, TEXT_BOX.width, height);
  const inner = inset(box, 4, 2);
  const noteArea = strip(inner, inner.height - NOTE_HEIGHT + 2, NOTE_HEIGHT - 1);

  // A pointer that merely rests on an entry must not compete with the cursor.
  let hasPointed = false;

  const buttons = menu.entries
    .slice(page * perPage, (page + 1) * perPage)
    .map(({ label, command, note, item: id }, index) => {
      const row = strip(inner, TITLE_HEIGHT + (index % MENU_ROWS) * ROW_HEIGHT, ROW_HEIGHT - 0.5);
      const area = column(row, Math.floor(index / MENU_ROWS), columns, 2);
      const selected = page * perPage + index === menu.cursor;
      const item = id === undefined ? undefined : adventure.item(id);
      const button = new Button(area, label, () => send(command), {
        selected,
        paint(painter, state) {
          const hovered = state.hovered && hasPointed;
          if (selected || hovered)
            painter.plate(area, selected ? COLOURS.line : COLOURS.abyss, COLOURS.gold, HAIRLINE);
          const indent = item === undefined ? 4 : 13;
          if (item !== undefined) {
            const icon = iconIn(item, world);
            const size = { width: icon.width * 0.8, height: icon.height * 0.8 };
            painter.picture(icon, {
              ...size,
              x: area.x + 6.5 - size.width / 2,
              y: area.y + (area.height - size.height) / 2,
            });
          }
          painter.line(label, rect(area.x + indent, area.y, area.width - indent - 2, area.height), PROSE);
          if (!hovered) return;
          painter.fill(noteArea, COLOURS.night);
          paintProse(painter, note, noteArea, ASIDE);
        },
      });
      const update = (element: HTMLElement): void => {
        button.element.update?.(element);
        element.onpointermove = () => (hasPointed = true);
      };
      // Two objects may share a name, and a key must not.
      return {
        area,
        element: { ...button.element, key: `entry ${index}`, update },
        paint: button.paint.bind(button),
      };
    });

  // A page is turned as the arrow keys would turn it: by walking the cursor there, a column at a time.
  const turn = (step: -1 | 1): void => {
    const moves = clamp(page + step, 0, pageCount - 1) * columns - Math.floor(menu.cursor / MENU_ROWS);
    for (let moved = 0; moved < Math.abs(moves); moved++) send({ verb: moves < 0 ? 'west' : 'east' });
  };
  return [
    plate(box),
    new Label(strip(inset(inner, 4, 0), 0, 10), menu.title, { ...HEADING, tag: 'h2' }),
    prose(noteArea, menu.chosen?.note ?? '', ASIDE, { role: 'status' }),
    ...buttons,
    ...pager(strip(inner, 0, 9), page, pageCount, adventure.settings, turn),
  ];
}

/** A fixture has none, and shows the mark that it has in the scene. */
function iconIn(item: Item, { adventure, journey }: ReadOnly<CyberionWorld>): ImageBitmap {
  if (item.side !== undefined) return sheet.picture('magnifier');
  return AdventurePictures.of(adventure.pictures).icon(item, journey.appearances.ofItem(item));
}

export function journalWidgets(
  { notes, page, pageCount }: ReadOnly<Journal>,
  words: Words,
  send: Send,
): Widget[] {
  const inner = inset(SHEET, 6, 3);
  const pitch = (inner.height - TITLE_HEIGHT) / JOURNAL_NOTES_A_PAGE;
  const lines = notes.flatMap(({ heading, text }, index) => [
    new Label(strip(inner, TITLE_HEIGHT + index * pitch, 8), heading, { ...ASIDE, colour: COLOURS.brass }),
    prose(strip(inner, TITLE_HEIGHT + index * pitch + 8, pitch - 11), text, { ...PROSE, size: 6 }),
  ]);
  return [
    plate(SHEET),
    new Label(strip(inner, 0, 10), words.say('journal'), { ...HEADING, tag: 'h2' }),
    ...(lines.length > 0 ? lines : [prose(strip(inner, TITLE_HEIGHT, 20), words.say('emptyJournal'), ASIDE)]),
    ...pager(strip(inner, 0, 9), page, pageCount, words, (step) =>
      send({ verb: step < 0 ? 'west' : 'east' }),
    ),
  ];
}

/** The map itself is part of the picture. These are its words, and a button on each square. */
export function mapWidgets(map: ReadOnly<SceneMap>, words: Words, send: Send): Widget[] {
  const inner = inset(SHEET, 6, 3);
  const legend = LEGEND.map(([mark, meaning], index): Widget => {
    const area = column(strip(inner, inner.height - 9, 9), index, LEGEND.length, 0);
    const picture = sheet.picture(mark);
    return {
      area,
      paint(painter) {
        painter.picture(picture, rect(area.x, area.y + 1, picture.width * 0.8, picture.height * 0.8));
        painter.line(words.say(meaning), rect(area.x + 10, area.y, area.width - 12, area.height), ASIDE);
      },
    };
  });
  return [
    new Label(column(strip(inner, 0, 10), 0, 2, 4), map.cursor.name, { ...HEADING, tag: 'h2' }),
    new Label(column(strip(inner, 0, 10), 1, 2, 4), map.cursor.region, { ...ASIDE, align: 'right' }),
    ...legend,
    ...squaresOf(map).map(({ area, scene: { id, name } }) =>
      hotspot(area, name, name, () => send({ verb: 'map', target: id })),
    ),
  ];
}
