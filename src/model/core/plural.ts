/** A count with its noun, such as "1 fare" or "12 fares". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
