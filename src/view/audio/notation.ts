// Reads a song's bars into timed sounds.
import { hertzInChord, hertzOf } from './pitch';
import type { Song, Track } from './Song';
import type { SoundEffect } from './SoundEffect';

/** Times are whole pulses, so that they compare exactly. 24 to the beat allows triplets and 32nd notes. */
const PULSES_PER_BEAT = 24;

interface Step {
  readonly text: string;
  readonly start: number;
  length: number;
}

interface Line {
  readonly steps: readonly Step[];
  readonly bars: number;
}

interface Note {
  readonly track: Track;
  readonly startSeconds: number;
  readonly effect: SoundEffect;
}

export interface Score {
  readonly bars: number;
  readonly seconds: number;
  /** In the order that they sound. */
  readonly notes: readonly Note[];
}

function readLine(text: string, pulsesPerBar: number): Line {
  const bars = text
    .split('|')
    .map((bar) => bar.trim())
    .filter((bar) => bar !== '');
  const steps: Step[] = [];
  bars.forEach((bar, index) => {
    const words = bar.split(/\s+/);
    const length = pulsesPerBar / words.length;
    if (!Number.isInteger(length)) {
      throw new Error(`Bar ${index + 1} has ${words.length} steps, which do not fit its beats: ${bar}`);
    }
    words.forEach((word, place) => {
      const previous = steps.at(-1);
      if (word !== '-') steps.push({ text: word, start: index * pulsesPerBar + place * length, length });
      else if (previous) previous.length += length;
      else throw new Error(`Bar 1 begins with "-", but there is nothing to hold: ${bar}`);
    });
  });
  return { steps: steps.filter((step) => step.text !== '.'), bars: bars.length };
}

/** The line's steps, repeated to fill the song. */
function fill(line: Line, bars: number, pulsesPerBar: number): Step[] {
  if (bars % line.bars !== 0) throw new Error(`A part of ${line.bars} bars does not fit a song of ${bars}.`);
  return Array.from({ length: bars / line.bars }, (_, round) =>
    line.steps.map((step) => ({ ...step, start: step.start + round * line.bars * pulsesPerBar })),
  ).flat();
}

function soundOf(track: Track, name: string, seconds: number, chord: string | undefined): SoundEffect {
  if ('kit' in track) {
    const drum = track.kit[name];
    if (drum === undefined) throw new Error(`The kit has no "${name}".`);
    return drum;
  }
  if (!/^\d+$/.test(name)) return track.instrument(hertzOf(name), seconds);
  if (chord === undefined || track.octave === undefined) {
    throw new Error(`The chord tone ${name} needs the song's chords and the track's octave.`);
  }
  return track.instrument(hertzInChord(chord, Number(name), track.octave), seconds);
}

/** Throws, naming the cause, if the song is written wrongly. */
export function readScore(song: Song): Score {
  const pulsesPerBar = (song.beatsPerBar ?? 4) * PULSES_PER_BEAT;
  const pulseSeconds = 60 / song.beatsPerMinute / PULSES_PER_BEAT;
  const parts = Object.values(song.tracks).map((track) => ({
    track,
    line: readLine(track.bars, pulsesPerBar),
  }));
  const harmony = readLine(song.chords ?? '.', pulsesPerBar);
  const bars = Math.max(harmony.bars, ...parts.map(({ line }) => line.bars));
  const chords = fill(harmony, bars, pulsesPerBar);

  const notes = parts.flatMap(({ track, line }) =>
    fill(line, bars, pulsesPerBar).flatMap(({ text, start, length }) => {
      const chord = chords.findLast((change) => change.start <= start)?.text;
      return text.split('+').map((name) => ({
        track,
        startSeconds: start * pulseSeconds,
        effect: soundOf(track, name, length * pulseSeconds, chord),
      }));
    }),
  );
  notes.sort((a, b) => a.startSeconds - b.startSeconds);
  return { bars, seconds: bars * pulsesPerBar * pulseSeconds, notes };
}
