// What the editor calls things.
import { formatTicks } from '../../../model/core/time';
import type { FareOutlook } from '../../../model/taxi/editor/forecast';
import type { Tool } from '../../../model/taxi/editor/Hand';
import type { Handle } from '../../../model/taxi/editor/handles';
import type { Survey } from '../../../model/taxi/editor/Survey';
import { FRAMES_PER_SECOND, FRAMES_PER_TICK } from '../../../model/taxi/tuning';
import { moneyText } from '../display/parts';

export const TOOL_NAMES: Readonly<Record<Tool, string>> = {
  move: 'Move',
  passenger: 'Fare',
  coin: 'Coin',
  invincibility: 'Shield',
  rain: 'Rain',
  erase: 'Erase',
};

/** Each short enough for the tag beside a fare. */
const FATES = { late: 'Too late', overlapped: 'Overlaps', unreachable: 'Out of reach' } as const;
const LIFTS = { rain: 'in the rain', coin: 'with a coin' } as const;

const SHOWER_PARTS = { whole: 'Rain', start: 'Rain starts', end: 'Rain stops' } as const;

/** To the nearest second, such as `1:05`. */
export function clockText(frame: number): string {
  return formatTicks(
    (Math.max(0, Math.round(frame / FRAMES_PER_SECOND)) * FRAMES_PER_SECOND) / FRAMES_PER_TICK,
  );
}

/** With no decimals where it has no cents. */
export function shortMoneyText(cents: number): string {
  return moneyText(cents).replace(/\.00$/, '');
}

export function placeText(survey: Survey, y: number): string {
  return `${survey.metresAt(y)} m, at about ${clockText(survey.forecast.timetable.frameAt(y))}`;
}

/** Why a fare adds nothing to the total, or more than it shows. Null if it does neither. */
export function remarkOn({ fate, lift, cents }: FareOutlook): string | null {
  if (fate !== 'taken') return FATES[fate];
  return lift === null ? null : `${moneyText(cents)} ${LIFTS[lift]}`;
}

export function nameOf(survey: Survey, handle: Handle): string {
  if (handle.kind === 'shower') return SHOWER_PARTS[handle.part];
  const placement = survey.placementOf(handle);
  if (placement === undefined) return 'The taxi';
  if (placement.kind !== 'passenger') return TOOL_NAMES[placement.kind];
  const pay = moneyText(survey.outlookOf(placement).dryCents);
  return handle.part === 'end' ? `Flag of a fare of ${pay}` : `Fare of ${pay}`;
}
