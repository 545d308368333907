import type { Rect } from '../../model/core/geometry';
import { SEATS, type Pair, type Seat } from '../../model/core/seats';
import { SEAT_COLOURS } from '../core/seatMarks';
import { INKS } from '../theme';
import { Button } from '../widgets/Button';
import { KeyHints, type Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { column, inset, narrowed, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { CONTENT, footer, heading, pager, type GameLabel } from './parts';
import { seatMark } from './seatParts';

const SEATS_AREA = narrowed(strip(CONTENT, 92, 330), 760);

interface JoiningSeat {
  readonly name: string;
  /** Null until somebody has pressed for it. */
  readonly device: string | null;
  /** While it is vacant: the keys of a half of the keyboard that is free. */
  readonly freeKeys: readonly string[];
  readonly hints: readonly Hint[];
  readonly onTurn: (step: -1 | 1) => void;
  readonly onUseKeys: () => void;
}

interface JoinSheet {
  readonly game: GameLabel;
  readonly mode: string;
  readonly seats: Pair<JoiningSeat>;
  /** Only where the two share the keyboard. */
  readonly onSwapMouse: (() => void) | null;
  readonly hints: readonly Hint[];
  readonly onStart: () => void;
  readonly onBack: () => void;
}

export function joinScene({ game, mode, seats, onSwapMouse, hints, onStart, onBack }: JoinSheet): Scene {
  const isReady = seats.every(({ device }) => device !== null);
  return {
    accent: game.look.accent,
    focus: 'Start',
    widgets: [
      heading('Two Players', game.look.accent),
      new Label(strip(CONTENT, 58, 24), `${game.title}: ${mode}`, {
        size: 18,
        align: 'center',
        shadow: true,
      }),
      ...SEATS.flatMap((seat) => seatPanel(column(SEATS_AREA, seat, 2, 16), seat, seats[seat])),
      new Button(
        narrowed(strip(CONTENT, 432, 34), 220),
        'Start',
        onStart,
        isReady ? { primary: true, textSize: 14 } : { ink: INKS.quiet, description: 'Both must join first' },
      ),
      ...footer(
        [['Main Menu', onBack], ...(onSwapMouse === null ? [] : [['Swap the Mouse', onSwapMouse] as const])],
        hints,
      ),
    ],
  };
}

function seatPanel(
  area: Rect,
  seat: Seat,
  { name, device, freeKeys, hints, onTurn, onUseKeys }: JoiningSeat,
): Widget[] {
  const inner = inset(area, 16, 12);
  const player = `Player ${seat + 1}`;
  const prose = { size: 16, align: 'center', attributes: { role: 'status' } } as const;
  const top = [
    new Panel(area, device === null ? undefined : SEAT_COLOURS[seat]),
    seatMark(strip(inner, 0, 44), seat, 4),
  ];
  if (device === null) {
    return [
      ...top,
      new Label(strip(inner, 84, 24), `${player}: press a button`, {
        face: 'arcade',
        size: 12,
        colour: SEAT_COLOURS[seat],
        align: 'center',
      }),
      new KeyHints(
        strip(inner, 122, 84),
        [
          { label: 'On the keyboard, any of', keys: freeKeys },
          { label: 'Or on a gamepad', keys: ['Any button'] },
        ],
        'stack',
      ),
      new Button(narrowed(strip(inner, 240, 32), 200), 'Use the Keys', onUseKeys, {
        name: `${player}: Use the Keys`,
        aside: true,
      }),
    ];
  }
  return [
    ...top,
    ...pager(strip(inner, 52, 32), `profile for ${player}`, name, onTurn),
    new Label(strip(inner, 88, 22), device, { ...prose, colour: SEAT_COLOURS[seat] }),
    new KeyHints(inset(strip(inner, 116, Math.min(190, hints.length * 26)), 44, 0), hints, 'list'),
  ];
}
