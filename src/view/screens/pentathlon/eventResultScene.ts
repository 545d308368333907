import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Attempt } from '../../../model/pentathlon/Attempt';
import type { Placing } from '../../../model/pentathlon/Contest';
import { medalFor } from '../../../model/pentathlon/tuning';
import { EDGE, INKS } from '../../theme';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { inset, rect, strip } from '../../widgets/rects';
import type { Scene } from '../../widgets/WidgetLayer';
import { bunting, sunburst } from '../celebration';
import { footer, heading, withFirstPrimary, type Action } from '../parts';
import { describeEnding } from './describeEnding';
import { briefing, BRIEFING_HEIGHT, type EventCard } from './eventParts';
import { MEDAL_INKS, MEDAL_NAMES, paintMedal } from './paintMedal';
import { placingsTable } from './placingsTable';

const RESULT_PANEL = rect(38, 76, 424, 380);
const EVENT_PANEL = rect(474, 76, 448, 380);

interface EventResult {
  readonly card: EventCard;
  readonly attempt: ReadOnly<Attempt>;
  readonly seed: number;
  readonly isNewBest: boolean;
  /** Its player, and the ghost if there was one. */
  readonly placings: readonly Placing[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
}

export function eventResultScene({
  card,
  attempt,
  seed,
  isNewBest,
  placings,
  actions,
  hints,
}: EventResult): Scene {
  const { accent } = card.game.look;
  const medal = medalFor(attempt.points);
  const colour = medal === null ? INKS.quiet : MEDAL_INKS[medal];
  const face = inset(RESULT_PANEL, 2);
  const place = strip(face, 40, 144);
  const inner = inset(EVENT_PANEL, 18);
  const arcade = { face: 'arcade', align: 'center' } as const;
  return {
    accent,
    focus: actions[0]?.[0],
    widgets: [
      heading(medal === null ? 'No Medal' : `${MEDAL_NAMES[medal]}!`, colour),
      new Panel(RESULT_PANEL, isNewBest ? INKS.gold : EDGE),
      ...(isNewBest && medal !== null ? [sunburst(face, place.y + 90), bunting(face)] : []),
      { area: place, paint: (painter) => paintMedal(painter, medal, place) },
      new Label(strip(face, 204, 48), String(attempt.points), {
        ...arcade,
        size: 40,
        colour,
        attributes: { 'data-testid': 'score' },
      }),
      new Label(strip(face, 254, 20), 'points', { size: 16, colour: INKS.quiet, align: 'center' }),
      new Label(strip(face, 286, 28), describeEnding(attempt), { size: 22, align: 'center' }),
      ...(isNewBest
        ? [new Label(strip(face, 330, 22), 'Your best yet!', { ...arcade, size: 13, colour: INKS.gold })]
        : []),
      new Panel(EVENT_PANEL),
      ...briefing(inner, card),
      ...placingsTable(strip(inner, BRIEFING_HEIGHT + 24, 120), placings),
      new Label(strip(inner, inner.height - 20, 20), `Seed ${seed}`, { size: 15, colour: INKS.quiet }),
      ...footer(withFirstPrimary(actions), hints),
    ],
  };
}
