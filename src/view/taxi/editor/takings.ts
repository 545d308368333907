import { plural } from '../../../model/core/plural';
import type { Forecast } from '../../../model/taxi/editor/forecast';
import { EDGE, INKS, SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { Panel } from '../../widgets/Panel';
import { inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { moneyText } from '../display/parts';
import { TAKINGS_AREA } from './layout';
import { shortMoneyText } from './words';

const INNER = inset(TAKINGS_AREA, 10, 8);
const BAR = strip(INNER, 23, 12);

/** The total against the target. */
export function takings(forecast: Forecast): Widget {
  const { fares, cents, dryCents, win } = forecast;
  const [total, target] = [moneyText(cents), `of ${shortMoneyText(forecast.targetCents)}`];
  const extra = cents > dryCents ? `, +${moneyText(cents - dryCents)} by rain and coins` : ' in time';
  const detail = `${plural(fares, 'fare')}${extra}`;
  return {
    area: TAKINGS_AREA,
    element: { key: 'takings', tag: 'p', text: `Takings: ${total} ${target}. ${detail}.` },
    paint(painter) {
      const colour = win === null ? INKS.warning : INKS.gold;
      new Panel(TAKINGS_AREA).paint(painter);
      painter.line(total, { ...strip(INNER, 0, 18), width: 116 }, { face: 'arcade', size: 16, colour });
      painter.line(target, rect(INNER.x + 120, INNER.y, INNER.width - 120, 18), { size: 17, align: 'right' });
      paintBar(painter, forecast, colour);
      painter.line(detail, strip(INNER, 41, 14), { size: 13, colour: INKS.quiet });
    },
  };
}

/** The dry fares, what rain and coins add, and a notch at the target. */
function paintBar(painter: Painter, { cents, dryCents, targetCents }: Forecast, colour: string): void {
  const inner = inset(BAR, 2);
  const widthOf = (amount: number): number => (inner.width * amount) / Math.max(cents, 1.15 * targetCents);
  painter.plate(BAR, SURFACES.night, EDGE);
  painter.fill({ ...inner, width: widthOf(cents) }, INKS.good);
  painter.fill({ ...inner, width: widthOf(dryCents) }, colour);
  const notch = rect(inner.x + widthOf(targetCents) - 1, BAR.y - 2, 2, BAR.height + 4);
  painter.fill(inset(notch, -1, 0), SURFACES.night);
  painter.fill(notch, INKS.bright);
}
