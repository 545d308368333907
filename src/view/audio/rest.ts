/** Bars of silence, in a track's notation. */
export function rest(bars: number): string {
  return '. |'.repeat(bars);
}
