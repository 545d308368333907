// Runs in the page: plays sounds through the game's own mixer, at full volume, faster than real time.
import { sumOf } from '../../src/model/core/sumOf';
import { Mixer } from '../../src/view/audio/Mixer';
import { readScore } from '../../src/view/audio/notation';
import type { Song } from '../../src/view/audio/Song';
import type { SoundEffect } from '../../src/view/audio/SoundEffect';
import { collectionOf } from './catalogue';
import { toWavBase64, type Channels } from './wav';

const SAMPLE_RATE = 44_100;
const STEP_SECONDS = 0.2;
const TAIL_SECONDS = 1;
const OPENING_SECONDS = 6;
const FINAL_SECONDS = 0.04;
const PILE_UP = { seconds: 3, calmSeconds: 1, stepSeconds: 1 / 30 };

type Recording = readonly [name: string, channels: Channels];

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
): Promise<Channels> {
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
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

function recordSong(song: Song, mostSeconds: number): Promise<Channels> {
  const seconds = Math.min(readScore(song).seconds + TAIL_SECONDS, mostSeconds);
  return record(seconds, (mixer) => mixer.music.play(song));
}

/** One after another in one context, since opening a context costs more than an effect does. */
async function recordEffects(effects: ReadonlyMap<string, SoundEffect>): Promise<Recording[]> {
  let nextStep = 1;
  const slots = [...effects].map(([name, effect]) => {
    const seconds = Math.max(...effect.layers.map((layer) => (layer.delaySeconds ?? 0) + layer.seconds));
    const from = nextStep;
    nextStep += Math.ceil((seconds + 2 * FINAL_SECONDS) / STEP_SECONDS);
    return { name, effect, from, to: nextStep };
  });
  const whole = await record(nextStep * STEP_SECONDS, (mixer, step) => {
    const slot = slots.find(({ from }) => from === step);
    if (slot) mixer.effects.play(slot);
  });
  const stepSamples = STEP_SECONDS * SAMPLE_RATE;
  return slots.map(({ name, from, to }) => [
    name,
    whole.map((channel) => channel.subarray(from * stepSamples, to * stepSamples)),
  ]);
}

/** Worse than any game gets: every effect asked for 30 times a second, all on one side, over loops and music. */
function recordPileUp(song: Song | null, effects: SoundEffect[]): Promise<Channels> {
  const loudness = (effect: SoundEffect): number => sumOf(effect.layers, ({ volume }) => volume);
  const cues = effects.toSorted((a, b) => loudness(a) - loudness(b)).map((effect) => ({ effect, pan: -0.7 }));
  const perform = (mixer: Mixer, step: number): void => {
    mixer.music.play(song);
    mixer.effects.setLoops(cues.slice(0, 2));
    // The music plays alone at first, so that the compressor is caught off its guard.
    if (step * PILE_UP.stepSeconds > PILE_UP.calmSeconds) for (const cue of cues) mixer.effects.play(cue);
  };
  return record(PILE_UP.seconds, perform, PILE_UP.stepSeconds);
}

function peakOf(channels: Channels, fromSample: number): number {
  let peak = 0;
  for (const samples of channels.map((channel) => channel.subarray(fromSample))) {
    // An iterator takes seconds over a song's millions of samples.
    for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at] ?? 0));
  }
  return peak;
}

/**
 * Records every song and effect of a folder of src/view, and a pile-up of them.
 * @param inFull whole songs, with their audio; otherwise only their openings, and only measured
 */
export async function renderAll(folder: string, inFull: boolean): Promise<Take[]> {
  const { songs, effects } = collectionOf(folder);
  const songSeconds = inFull ? Infinity : OPENING_SECONDS;
  const loopingSong = [...songs.values()].find((song) => song.plays === 'looping') ?? null;
  const [ofSongs, ofEffects, pileUp] = await Promise.all([
    Promise.all(
      [...songs].map(async ([name, song]): Promise<Recording> => [name, await recordSong(song, songSeconds)]),
    ),
    recordEffects(effects),
    recordPileUp(loopingSong, [...effects.values()]),
  ]);
  return [...ofSongs, ...ofEffects, ['pile-up', pileUp] as const].map(([name, channels]) => ({
    name,
    peak: peakOf(channels, 0),
    finalPeak: peakOf(channels, -FINAL_SECONDS * SAMPLE_RATE),
    wavBase64: inFull ? toWavBase64(channels, SAMPLE_RATE) : undefined,
  }));
}
