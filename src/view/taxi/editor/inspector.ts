// The chosen thing's numbers and choices, under the tools.
import type { Rect } from '../../../model/core/geometry';
import type { FareOutlook } from '../../../model/taxi/editor/forecast';
import type { Tool } from '../../../model/taxi/editor/Hand';
import type { Property, PropertyName } from '../../../model/taxi/editor/properties';
import type { Booking } from '../../../model/taxi/routes/Route';
import { INKS } from '../../theme';
import { Button } from '../../widgets/Button';
import { Label } from '../../widgets/Label';
import { NumberField } from '../../widgets/NumberField';
import { column, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { moneyText } from '../display/parts';
import { isOnLeft } from './layout';
import type { RouteGestures, RouteShowing } from './RouteShowing';
import { nameOf } from './words';

const ROW = { pitch: 29, height: 25, labelWidth: 58 };

const FARE_ROWS = 3;

const PROPERTIES: Readonly<Record<PropertyName, { label: string; name: string; step: number }>> = {
  distance: { label: 'At, m', name: 'Metres from the start', step: 10 },
  ride: { label: 'Ride, m', name: 'Metres of ride', step: 5 },
  across: { label: 'Across, m', name: 'Metres across', step: 2 },
  starts: { label: 'From, s', name: 'Seconds before the rain', step: 1 },
  lasts: { label: 'For, s', name: 'Seconds of rain', step: 1 },
};

const TOOL_ADVICE: Readonly<Record<Tool, string>> = {
  move: 'Press anything to choose it, and drag it to move it. Drag the road itself to scroll.',
  passenger: 'Press on either side of the road for a fare, and drag to set its flag. Longer rides pay more.',
  coin: 'Press the road for a coin. It lifts the priority of a ride in the next four seconds.',
  invincibility: 'Press the road for a shield. It keeps off all damage for eight seconds.',
  rain: 'Press where the rain should start, and drag to where it stops. Fares with no umbrella pay more in it.',
  erase: 'Press anything to remove it. The right button does so with any tool.',
};

const ADVICE = {
  taxi: 'The shift starts here.',
  shower: 'Rain falls by the clock. It is shown where a steady driver will meet it.',
};

const FATES: Readonly<Record<Exclude<FareOutlook['fate'], 'taken'>, string>> = {
  late: 'Not counted: the time runs out first.',
  overlapped: 'Not counted: it overlaps a fare that pays as much or more.',
  unreachable: 'Not counted: the taxi cannot reach it.',
};

export function inspector(
  area: Rect,
  showing: RouteShowing,
  gestures: RouteGestures,
  onConfirm: () => void,
): Widget[] {
  const { survey, hand } = showing;
  const { chosen, chosenFare: fare } = hand;
  const prose = { size: 15, colour: INKS.quiet, align: 'center', wrap: true } as const;
  if (chosen === null) return [new Label(strip(area, 16, 140), TOOL_ADVICE[hand.tool], prose)];

  const rowAt = (row: number): Rect => strip(area, 26 + row * ROW.pitch, ROW.height);
  const properties = survey.propertiesOf(chosen);
  const outlook = fare && survey.outlookOf(fare);
  const advice = chosen.kind === 'entry' ? outlook && adviceOn(outlook) : ADVICE[chosen.kind];
  const below = {
    ...rowAt(properties.length + (fare === undefined ? 0 : FARE_ROWS)),
    height: fare === undefined ? 80 : 44,
  };
  const remove = new Button(
    strip(area, area.height - ROW.height, ROW.height),
    'Remove',
    () => gestures.erase(),
    {
      textSize: 9,
      ink: INKS.warning,
    },
  );
  return [
    new Label(strip(area, 0, 22), nameOf(survey, { ...chosen, part: 'whole' }), {
      tag: 'h2',
      size: 17,
      colour: INKS.gold,
      align: 'center',
    }),
    ...properties.flatMap((property, row) => numberRow(rowAt(row), property, gestures, onConfirm)),
    ...(fare === undefined ? [] : fareRows((row) => rowAt(properties.length + row), fare, gestures)),
    ...(advice === undefined ? [] : [new Label(below, advice, { ...prose, size: 14 })]),
    ...(chosen.kind === 'taxi' ? [] : [remove]),
  ];
}

function adviceOn({ fate, lift, cents }: FareOutlook): string | undefined {
  if (fate !== 'taken') return FATES[fate];
  return lift === null ? undefined : `It should pay ${moneyText(cents)}, thanks to the ${lift}.`;
}

function captioned(row: Rect, label: string): [Widget, Rect] {
  const { labelWidth } = ROW;
  return [
    new Label({ ...row, width: labelWidth - 3 }, label, { size: 14 }),
    rect(row.x + labelWidth, row.y, row.width - labelWidth, row.height),
  ];
}

function numberRow(
  row: Rect,
  { name: key, value }: Property,
  gestures: RouteGestures,
  onConfirm: () => void,
): Widget[] {
  const { label, name, step } = PROPERTIES[key];
  const [caption, { x, y, width, height }] = captioned(row, label);
  const button = (left: number, sign: '-' | '+'): Widget =>
    new Button(
      rect(left, y, 22, height),
      sign,
      () => gestures.setProperty(key, value + Number(`${sign}${step}`), false),
      {
        name: `${name} ${sign}${step}`,
        textSize: 9,
      },
    );
  return [
    caption,
    button(x, '-'),
    new NumberField(rect(x + 24, y, width - 48, height), {
      label: name,
      value,
      onChange: (typed) => gestures.setProperty(key, typed, true),
      onConfirm,
    }),
    button(x + width - 22, '+'),
  ];
}

function fareRows(rowAt: (row: number) => Rect, fare: Booking, gestures: RouteGestures): Widget[] {
  const { hasUmbrella } = fare;
  const [priority, priorities] = captioned(rowAt(0), 'Priority');
  const [kerbs, sides] = captioned(rowAt(1), 'From, to');
  const [umbrella, answer] = captioned(rowAt(2), 'Umbrella');
  const sideButton = (place: number, name: string, end: 'x' | 'endX'): Widget => {
    const side = isOnLeft(fare[end]) ? 'Left' : 'Right';
    return new Button(column(sides, place, 2, 3), side, () => gestures.crossRoad(end), {
      name,
      description: side,
      textSize: 8,
    });
  };
  return [
    priority,
    ...([1, 2, 3] as const).map(
      (choice, index) =>
        new Button(
          column(priorities, index, 3, 3),
          String(choice),
          () => gestures.changeFare({ priority: choice }),
          {
            name: `Priority ${choice}`,
            selected: choice === fare.priority,
            textSize: 9,
          },
        ),
    ),
    kerbs,
    sideButton(0, 'Side of the fare', 'x'),
    sideButton(1, 'Side of the flag', 'endX'),
    umbrella,
    new Button(answer, hasUmbrella ? 'Yes' : 'No', () => gestures.changeFare({ hasUmbrella: !hasUmbrella }), {
      name: 'Umbrella',
      selected: hasUmbrella,
      textSize: 9,
    }),
  ];
}
