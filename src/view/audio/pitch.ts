const SEMITONES_ABOVE_C: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1 };

/** Semitones from the root to the third, the fifth and the seventh. */
const CHORD_KINDS: Readonly<Record<string, readonly [number, number, number]>> = {
  '': [4, 7, 10],
  '7': [4, 7, 10],
  maj7: [4, 7, 11],
  m: [3, 7, 10],
  m7: [3, 7, 10],
  sus: [5, 7, 10],
  dim: [3, 6, 9],
};

const A4_HERTZ = 440;

/** The frequency of a note such as `C4` (middle C), `F#5` or `Bb2`. */
export function hertzOf(note: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const natural = SEMITONES_ABOVE_C[letter];
  if (natural === undefined) throw new Error(`"${note}" is not a note such as C4, F#5 or Bb2.`);
  const aboveA4 = natural + (ACCIDENTALS[accidental] ?? 0) - 9 + 12 * (Number(octave) - 4);
  return A4_HERTZ * 2 ** (aboveA4 / 12);
}

/** The frequency of one tone of a chord such as `Am`, whose root lies in the given octave. */
export function hertzInChord(chord: string, tone: number, octave: number): number {
  const [, root, kind = '?'] = /^([A-G][#b]?)(.*)$/.exec(chord) ?? [];
  const intervals = CHORD_KINDS[kind];
  if (intervals === undefined) throw new Error(`"${chord}" is not a chord such as C, F#m or Bb7.`);
  const [third, fifth, seventh] = intervals;
  const semitones = { 1: 0, 3: third, 5: fifth, 7: seventh, 8: 12, 10: 12 + third, 12: 12 + fifth }[tone];
  if (semitones === undefined) throw new Error(`A chord's tones are 1, 3, 5, 7, 8, 10 and 12, not ${tone}.`);
  return hertzOf(`${root}${octave}`) * 2 ** (semitones / 12);
}
