import { cosmeticRandom } from '../core/noise';
import type { Waveform } from './SoundEffect';

const NOISE_SECONDS = 3;
const HARMONICS = 48;

/** A pulse that is high for the given part of each cycle, as its Fourier series. */
function pulseWave(context: BaseAudioContext, duty: number): PeriodicWave {
  const harmonics = (shape: (angle: number) => number): Float32Array =>
    Float32Array.from({ length: HARMONICS }, (_, n) => (n === 0 ? 0 : shape(2 * Math.PI * n * duty) / n));
  return context.createPeriodicWave(
    harmonics(Math.sin),
    harmonics((angle) => 1 - Math.cos(angle)),
  );
}

/** Makes the nodes that sounds are built from. The tables behind its waves are computed once a context. */
export class Synth {
  private readonly pulses: Readonly<Record<'pulse' | 'thinPulse', PeriodicWave>>;
  private readonly whiteNoise: AudioBuffer;
  private readonly random = cosmeticRandom();

  constructor(readonly context: BaseAudioContext) {
    this.pulses = { pulse: pulseWave(context, 1 / 4), thinPulse: pulseWave(context, 1 / 8) };
    this.whiteNoise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = this.whiteNoise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = this.random() * 2 - 1;
  }

  startTone(wave: Waveform, time: number): OscillatorNode {
    const tone = this.context.createOscillator();
    if (wave === 'pulse' || wave === 'thinPulse') tone.setPeriodicWave(this.pulses[wave]);
    else tone.type = wave;
    tone.start(time);
    return tone;
  }

  /** Each starts somewhere else in the table, so that no two gunshots are quite alike. */
  startNoise(time: number): AudioBufferSourceNode {
    const noise = this.context.createBufferSource();
    noise.buffer = this.whiteNoise;
    noise.loop = true;
    noise.start(time, this.random() * NOISE_SECONDS);
    return noise;
  }

  createGain(volume: number): GainNode {
    const node = this.context.createGain();
    node.gain.value = volume;
    return node;
  }
}
