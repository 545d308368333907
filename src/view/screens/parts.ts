// What several screens have in common.
import type { Mode } from '../../model/core/GameRules';
import type { Rect } from '../../model/core/geometry';
import type { Marquee } from '../GameLook';
import { STAGE } from '../theme';
import { Button, type ButtonOptions } from '../widgets/Button';
import { KeyHints, type Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Radio } from '../widgets/Radio';
import { column, narrowed, rect, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';

/** A game, as the shell's screens know it. */
export interface GameLabel {
  readonly id: string;
  readonly title: string;
  readonly look: Marquee;
}

/** The stage less its margins. */
export const CONTENT: Rect = rect(38, 0, 884, STAGE.height);

export type Action = readonly [label: string, onPress: () => void];

export type FooterAction = readonly [...Action, options?: ButtonOptions];

export function heading(text: string, colour: string): Widget {
  const style = { face: 'arcade', size: 24, colour, align: 'center', shadow: true } as const;
  return new Label(strip(CONTENT, 16, 40), text, { ...style, tag: 'h1' });
}

/** One of `count` cells of a centred row, each at most `width` wide. */
export function cellOf(row: Rect, index: number, count: number, width: number, gap = 12): Rect {
  return column(narrowed(row, Math.min(row.width, count * (width + gap) - gap)), index, count, gap);
}

/** The row of buttons along the bottom, and under it the keys of the device last used. */
export function footer(actions: readonly FooterAction[], hints: readonly Hint[]): Widget[] {
  const row = strip(CONTENT, 474, 32);
  return [
    ...actions.map(
      ([label, onPress, options], index) =>
        new Button(cellOf(row, index, actions.length, 168), label, onPress, options),
    ),
    new KeyHints(strip(CONTENT, 514, 22), hints, 'line'),
  ];
}

export function withFirstPrimary(actions: readonly Action[]): FooterAction[] {
  return actions.map((action, index) => [...action, { primary: index === 0 }]);
}

export function gameTabs(
  games: readonly GameLabel[],
  chosen: GameLabel,
  onChoose: (id: string) => void,
): Widget[] {
  return games.map(
    ({ id, title }, index) =>
      new Radio(cellOf(strip(CONTENT, 62, 30), index, games.length, 168), {
        group: 'game',
        label: title,
        checked: id === chosen.id,
        onChoose: () => onChoose(id),
      }),
  );
}

export function modeTabs(
  row: Rect,
  modes: readonly Pick<Mode, 'id' | 'name'>[],
  chosen: Pick<Mode, 'id'>,
  onChoose: (id: string) => void,
): Widget[] {
  return modes.map(
    ({ id, name }, index) =>
      new Button(column(row, index, modes.length, 8), name, () => onChoose(id), {
        selected: id === chosen.id,
        textSize: 9,
      }),
  );
}

/** A caption between two arrows that leaf through `what`. */
export function pager(row: Rect, what: string, caption: string, onTurn: (step: -1 | 1) => void): Widget[] {
  const arrow = { ...row, width: 36 };
  const captionStyle = { size: 16, align: 'center', attributes: { role: 'status' } } as const;
  return [
    new Button(arrow, '<', () => onTurn(-1), { name: `Previous ${what}` }),
    new Label(narrowed(row, row.width - 88), caption, captionStyle),
    new Button({ ...arrow, x: row.x + row.width - 36 }, '>', () => onTurn(1), { name: `Next ${what}` }),
  ];
}
