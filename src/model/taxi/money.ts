// Money is counted in whole cents, so that no sum is ever rounded.
import type { Priority } from './kinds';
import { TRIP } from './tuning';

export function fareCents(yDistance: number, priority: Priority): number {
  return TRIP.centsPerPx * yDistance + TRIP.centsByPriority[priority];
}

/** The amount as it is shown, such as 512.35. */
export function moneyOf(cents: number): number {
  return cents / 100;
}

/** Such as 500, or 512.50. */
export function targetText({ targetCents }: { readonly targetCents: number | null }): string {
  return formatMoney(moneyOf(targetCents ?? 0)).replace(/\.00$/, '');
}

export function formatMoney(money: number): string {
  return money.toFixed(2);
}
