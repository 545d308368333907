import { PX_PER_METRE } from '../../../../model/taxi/career/tuning';

/** Such as `$24`, or `$2.50` where there are cents. */
export function dollars(cents: number): string {
  const size = Math.abs(cents);
  return `${cents < 0 ? '-' : ''}$${(size / 100).toFixed(size % 100 === 0 ? 0 : 2)}`;
}

export function signedDollars(cents: number): string {
  return `${cents < 0 ? '' : '+'}${dollars(cents)}`;
}

/** In steps of five, so that it can be read at speed. */
export function metres(px: number): string {
  return `${Math.round(Math.abs(px) / PX_PER_METRE / 5) * 5}M`;
}
