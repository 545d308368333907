import type { Character } from '../../model/core/GameRules';
import type { Rect } from '../../model/core/geometry';
import { SEATS, type Seat } from '../../model/core/seats';
import { bake } from '../core/canvas';
import { SEAT_COLOURS } from '../core/seatMarks';
import { CHARACTER_PICTURE_SIZE } from '../GameLook';
import { EDGE, INKS, SURFACES } from '../theme';
import { paintButton } from '../widgets/Button';
import { Label } from '../widgets/Label';
import type { Painter } from '../widgets/Painter';
import { Radio } from '../widgets/Radio';
import { column, inset, narrowed, rect, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import { PADLOCK, paintIcon } from './paintIcon';
import { seatMark } from './seatParts';

const NAME_HEIGHT = 22;
const NOTE = { size: 15, wrap: true, attributes: { role: 'status' } } as const;

interface CastMember extends Character {
  /** The goal that is still to be met before they can be chosen. */
  readonly lock: { readonly description: string } | null;
  readonly draw: (context: CanvasRenderingContext2D) => void;
}

export interface CastSheet {
  readonly label: string;
  readonly characters: readonly CastMember[];
  /** An id for each seat that is played. */
  readonly chosen: readonly string[];
  readonly onChoose: (seat: Seat, id: string) => void;
}

/** A row of cards for each seat, with a line about its choice. Alone, there is room to say how the next is opened. */
export function castPicker(area: Rect, cast: CastSheet, onConfirm: () => void): Widget[] {
  const noteOf = (seat: Seat): string =>
    cast.characters.find(({ id }) => id === cast.chosen[seat])?.description ?? '';
  if (cast.chosen.length === 1) {
    const locked = cast.characters.find(({ lock }) => lock !== null);
    const hint = `To open ${locked?.name}: ${locked?.lock?.description}`;
    return [
      ...cards(strip(area, 0, 114), cast, 0, onConfirm),
      new Label(strip(area, 122, 20), noteOf(0), NOTE),
      ...(locked
        ? [new Label(strip(area, 144, 36), hint, { size: 14, wrap: true, colour: INKS.quiet })]
        : []),
    ];
  }
  return SEATS.flatMap((seat) => {
    const row = strip(area, (seat * area.height) / 2, 70);
    const beside = rect(row.x + 32, row.y, row.width - 32, row.height);
    return [
      seatMark({ ...row, width: 24 }, seat, 2),
      ...cards(beside, cast, seat, onConfirm),
      new Label(strip(beside, 73, 18), noteOf(seat), { ...NOTE, size: 14, colour: SEAT_COLOURS[seat] }),
    ];
  });
}

function cards(row: Rect, cast: CastSheet, seat: Seat, onConfirm: () => void): Widget[] {
  return cast.characters.map((character, index) => {
    const area = column(row, index, cast.characters.length, 8);
    const label = cast.chosen.length === 1 ? character.name : `Player ${seat + 1}: ${character.name}`;
    if (character.lock !== null) return lockedCard(area, character, label);
    const selected = cast.chosen[seat] === character.id;
    return new Radio(area, {
      group: `character ${seat}`,
      label,
      checked: selected,
      onChoose: () => cast.onChoose(seat, character.id),
      onConfirm,
      paint: (painter, state) => {
        paintButton(painter, area, '', state, { selected });
        paintFace(painter, area, character, selected ? state.accent : INKS.bright);
      },
    });
  });
}

function lockedCard(area: Rect, character: CastMember, label: string): Widget {
  return {
    area,
    element: { key: label, tag: 'p', text: `${label} is locked. ${character.lock?.description}` },
    paint: (painter) => {
      const picture = strip(inset(area, 2), 0, area.height - NAME_HEIGHT - 2);
      painter.plate(area, SURFACES.panel, EDGE);
      paintFace(painter, area, character, INKS.quiet);
      painter.fill(picture, `${SURFACES.panel}cc`);
      paintIcon(painter, PADLOCK, strip(picture, picture.height / 2 - 10, 24));
    },
  };
}

function paintFace(painter: Painter, card: Rect, { name, draw }: CastMember, colour: string): void {
  const { width, height } = CHARACTER_PICTURE_SIZE;
  const scale = Math.max(1, Math.floor((card.height - NAME_HEIGHT) / height));
  painter.picture(
    bake(CHARACTER_PICTURE_SIZE, draw),
    narrowed(strip(card, 6, height * scale), width * scale),
  );
  const words = inset(strip(card, card.height - NAME_HEIGHT - 2, NAME_HEIGHT), 6, 0);
  painter.line(name, words, { face: 'arcade', size: 9, colour, align: 'center' });
}
