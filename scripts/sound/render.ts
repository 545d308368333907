// Runs in the page: plays sounds through the game's own mixer, at full volume, faster than real time.
import { Mixer } from '../../src/view/audio/Mixer';
import { readScore } from '../../src/view/audio/notation';
import type { Song } from '../../src/view/audio/Song';
import type { SoundEffect } from '../../src/view/audio/SoundEffect';
import { collectionOf } from './catalogue';
import { toWavBase64 } from './wav';

const SAMPLE_RATE = 44_100;
const STEP_SECONDS = 0.2;
const TAIL_SECONDS = 1.8;
const PILE_UP = { seconds: 3, calmSeconds: 1, stepSeconds: 1 / 30 };

export interface Take {
  readonly name: string;
  /** 1 is full scale. */
  readonly peak: number;
  /** The peak of the last moment, by when everything has ended or been stopped. */
  readonly finalPeak: number;
  readonly wavBase64?: string;
}

/** Calls `perform` at each step but the zeroth, as the compressor is still opening then, and stops all at the end. */
async function record(
  seconds: number,
  perform: (mixer: Mixer, step: number) => void,
  stepSeconds = STEP_SECONDS,
): Promise<AudioBuffer> {
  const steps = Math.ceil(seconds / stepSeconds) + 1;
  const context = new OfflineAudioContext(
    2,
    (steps * stepSeconds + 2 * STEP_SECONDS) * SAMPLE_RATE,
    SAMPLE_RATE,
  );
  const mixer = new Mixer(context, { music: 1, effects: 1 });
  const performance = Array.from({ length: steps }, async (_, index) => {
    const step = index + 1;
    await context.suspend(step * stepSeconds);
    if (step < steps) perform(mixer, step);
    else mixer.hush();
    mixer.scheduleAhead();
    await context.resume();
  });
  const [buffer] = await Promise.all([context.startRendering(), ...performance]);
  return buffer;
}

function recordSong(song: Song): Promise<AudioBuffer> {
  return record(readScore(song).seconds + TAIL_SECONDS, (mixer) => mixer.music.play(song));
}

function recordEffect(effect: SoundEffect): Promise<AudioBuffer> {
  const seconds = Math.max(...effect.layers.map((layer) => (layer.delaySeconds ?? 0) + layer.seconds));
  return record(seconds, (mixer, step) => {
    if (step === 1) mixer.effects.play({ effect });
  });
}

/** Worse than any game gets: every effect asked for 30 times a second, all on one side, over loops and music. */
function recordPileUp(song: Song | null, effects: SoundEffect[]): Promise<AudioBuffer> {
  const loudness = (effect: SoundEffect): number =>
    effect.layers.reduce((sum, { volume }) => sum + volume, 0);
  const cues = effects.toSorted((a, b) => loudness(a) - loudness(b)).map((effect) => ({ effect, pan: -0.7 }));
  const perform = (mixer: Mixer, step: number): void => {
    mixer.music.play(song);
    mixer.effects.setLoops(cues.slice(0, 2));
    // The music plays alone at first, so that the compressor is caught off its guard.
    if (step * PILE_UP.stepSeconds > PILE_UP.calmSeconds) for (const cue of cues) mixer.effects.play(cue);
  };
  return record(PILE_UP.seconds, perform, PILE_UP.stepSeconds);
}

function peakOf(buffer: AudioBuffer, fromSample: number): number {
  let peak = 0;
  for (const channel of [0, 1]) {
    for (const sample of buffer.getChannelData(channel).subarray(fromSample))
      peak = Math.max(peak, Math.abs(sample));
  }
  return peak;
}

/** Records every song and effect of a folder of src/view, then a pile-up of them. */
export async function renderAll(folder: string, withAudio: boolean): Promise<Take[]> {
  const { songs, effects } = collectionOf(folder);
  const take = async (name: string, recording: Promise<AudioBuffer>): Promise<Take> => {
    const buffer = await recording;
    return {
      name,
      peak: peakOf(buffer, 0),
      finalPeak: peakOf(buffer, -STEP_SECONDS * SAMPLE_RATE),
      wavBase64: withAudio ? toWavBase64(buffer) : undefined,
    };
  };
  const loopingSong = [...songs.values()].find((song) => song.plays === 'looping') ?? null;
  return Promise.all([
    ...[...songs].map(([name, song]) => take(name, recordSong(song))),
    ...[...effects].map(([name, effect]) => take(name, recordEffect(effect))),
    take('pile-up', recordPileUp(loopingSong, [...effects.values()])),
  ]);
}
