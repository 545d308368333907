/** Seeds are whole numbers from 0 to this. */
export const MAX_SEED = 0xffff_ffff;

/** As a person types or pastes one, with its digits in groups or at full width. Null if it is no seed. */
export function readSeed(typed: string): number | null {
  const digits = typed
    .normalize('NFKC')
    .trim()
    .replace(/[\s,.'’](?=\d{3}(?!\d))/g, '');
  return /^\d{1,10}$/.test(digits) && Number(digits) <= MAX_SEED ? Number(digits) : null;
}

/**
 * A world's source of chance: a counter passed through an integer hash.
 * It is ours rather than a library's so that no upgrade can change what a seed means.
 */
export class Random {
  private counter: number;

  constructor(seed: number) {
    // Hashing the seed keeps neighbouring seeds from sharing a stretch of the sequence.
    this.counter = scramble(seed);
  }

  /** Where it stands in its sequence. Two runs that have drawn differently differ in it. */
  get position(): number {
    return this.counter;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.counter = (this.counter + 0x9e37_79b9) >>> 0;
    return scramble(this.counter) / (MAX_SEED + 1);
  }

  between(min: number, max: number): number {
    return min + this.fraction() * (max - min);
  }

  /** A whole number; both ends can come up. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  nextSeed(): number {
    return this.integer(0, MAX_SEED);
  }

  /** A stream of its own: however much is drawn from that, this one goes on the same. */
  fork(): Random {
    return new Random(this.nextSeed());
  }

  chance(odds: number): boolean {
    return this.fraction() < odds;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.integer(0, items.length - 1)];
    if (item === undefined) throw new RangeError('There is nothing to pick from.');
    return item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result: Item[] = [];
    for (const item of items) result.splice(this.integer(0, result.length), 0, item);
    return result;
  }
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0_aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}
