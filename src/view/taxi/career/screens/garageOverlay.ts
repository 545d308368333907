import type { Offer, Refusal } from '../../../../model/taxi/career/garage/Garage';
import type { Rect } from '../../../../model/core/geometry';
import type { TaxiInput } from '../../../../model/taxi/TaxiInput';
import { PALETTE } from '../../../core/palette';
import type { DrawOptions, Overlay } from '../../../GameLook';
import { INKS } from '../../../theme';
import { Button } from '../../../widgets/Button';
import { Label } from '../../../widgets/Label';
import { inset, rect } from '../../../widgets/rects';
import type { Widget } from '../../../widgets/Widget';
import { taxiMarquee } from '../../marquee';
import type { SeenCareer } from '../CareerDrawContext';
import { dollars } from '../display/words';
import { POSTCARD_WIDTH } from './garage';
import { BOARD, cardAt, KEYS, SPEECH, START } from './layout';

const REFUSALS: Readonly<Record<Refusal, string>> = {
  fitted: 'Fitted',
  noTime: 'No time to fit it',
  tooDear: 'Not enough saved',
};

/** What Mags says after each night that is passed. */
const STORY = [
  'One night, one rent. Six more and the cab is yours. What is over is yours too.',
  'Forty years I drove that cab. Never once on the wrong side. That they proved.',
  'You smell of noodles and brake dust. I have booked a flight, by the way. One way.',
  'Past halfway. I may have borrowed against the cab. Nothing for you to worry about.',
  'All right, worry. The loan has been sold to some men with purple cars.',
  'One more payment clears it. My plane leaves at dawn, and guess who is driving me.',
];

export function garageOverlay(world: SeenCareer, options: DrawOptions): Overlay<TaxiInput> {
  const { garage, next } = world;
  const start = `Start Night ${next.number}`;
  const keys =
    options.isWatched === true
      ? ''
      : `${options.labelFor('up')} to shop, ${options.labelFor('menuChoose')} to choose`;
  const text = rect(BOARD.x + POSTCARD_WIDTH + 12, BOARD.y + 6, BOARD.width - POSTCARD_WIDTH - 20, 14);

  return {
    revision: `garage ${next.number} ${garage.fitted.length} ${keys}`,
    compose: (send) => ({
      accent: taxiMarquee.accent,
      focus: start,
      widgets: [
        new Label(inset(SPEECH, 8, 5), speechOf(world), {
          size: 11,
          wrap: true,
          middle: true,
          attributes: { role: 'status' },
        }),
        ...garage.offers.map((offer, place) =>
          partButton(cardAt(place), offer, () => send({ buy: offer.id })),
        ),
        new Label(text, `${next.plan.name}: ${dollars(next.rentCents)} rent`, {
          tag: 'h2',
          face: 'arcade',
          size: 9,
          colour: INKS.gold,
        }),
        new Label({ ...text, y: text.y + 17, height: 40 }, next.plan.briefing, { size: 11, wrap: true }),
        new Button(START, start, () => send({ proceed: true }), { primary: true, textSize: 8 }),
        new Label(KEYS, keys, { size: 10, colour: INKS.quiet, align: 'center' }),
      ],
    }),
  };
}

function speechOf({ night, retriesLeft, garage }: SeenCareer): string {
  if (night.stage === 'failed') {
    const fault = night.hasRent
      ? 'I have changed my flight.'
      : `${dollars(night.rentCents - night.meter.cents)} short.`;
    return `${fault} Drive that night again. ${retriesLeft > 0 ? 'I can look the other way once more after this.' : 'Miss again, and I take the keys.'}`;
  }
  if (garage.fittingsLeft === 0) return 'That is all I have time for. Off you go.';
  return `${STORY[night.number - 1]} I can fit ${garage.fittingsLeft === 1 ? 'one more part' : 'two parts'}.`;
}

function partButton(card: Rect, { name, description, cents, refusal }: Offer, buy: () => void): Widget {
  const verdict = refusal === null ? 'Fit it' : REFUSALS[refusal];
  const inner = inset(card, 7, 0);
  return new Button(card, name, buy, {
    description: `${dollars(cents)}. ${description} ${verdict}.`,
    paint(painter, { focused, hovered }) {
      const colour = refusal === null ? INKS.gold : INKS.quiet;
      painter.line(name, rect(card.x + 46, card.y + 19, card.width - 53, 14), { size: 12 });
      painter.paragraph(
        description,
        { ...inner, y: card.y + 44, height: 40 },
        { size: 10, colour: PALETTE.mist },
      );
      const foot = { ...inner, y: card.y + card.height - 19, height: 14 };
      if (refusal !== 'fitted') painter.line(dollars(cents), foot, { face: 'arcade', size: 8, colour });
      painter.line(verdict, foot, {
        size: refusal === null || refusal === 'fitted' ? 10 : 8,
        align: 'right',
        colour: refusal === 'fitted' ? PALETTE.lime : colour,
      });
      if (focused || hovered) painter.outline(inset(card, -2), focused ? INKS.bright : INKS.quiet);
    },
  });
}
