import { arpeggiate, attack, decay, ease, EASE_SECONDS, sweep } from './automation';
import type { Layer } from './SoundEffect';
import type { Cue } from './Soundtrack';
import type { Synth } from './Synth';

const centsOf = (pitch = 1): number => 1200 * Math.log2(Math.max(pitch, 0.01));

/** One playing of one effect. It takes its nodes out of the graph when it has ended. */
export class Voice {
  /** On the context's clock. A held voice has no end until it is stopped. */
  endTime = 0;
  private readonly context: BaseAudioContext;
  private readonly output: GainNode;
  private readonly panner: StereoPannerNode | undefined;
  private readonly sources = new Set<AudioScheduledSourceNode>();
  private readonly detunes: AudioParam[] = [];

  constructor(
    private readonly synth: Synth,
    private cue: Cue,
    destination: AudioNode,
    readonly startTime: number,
    private readonly manner: 'struck' | 'held' = 'struck',
  ) {
    this.context = synth.context;
    this.output = synth.createGain(1);
    // The notes of a song are panned by their track, which spares a node each.
    if (cue.pan === undefined) {
      this.output.connect(destination);
    } else {
      this.panner = this.context.createStereoPanner();
      this.panner.pan.value = cue.pan;
      this.output.connect(this.panner).connect(destination);
    }
    for (const layer of cue.effect.layers) this.addLayer(layer, startTime + (layer.delaySeconds ?? 0));
    for (const detune of this.detunes) detune.value = centsOf(cue.pitch);
  }

  /** Glides to the cue's pitch and pan. */
  follow(cue: Cue): void {
    const now = this.context.currentTime;
    if (cue.pitch !== this.cue.pitch)
      for (const detune of this.detunes) ease(detune, centsOf(cue.pitch), now);
    if (cue.pan !== this.cue.pan && this.panner) ease(this.panner.pan, cue.pan ?? 0, now);
    this.cue = cue;
  }

  stop(): void {
    const now = this.context.currentTime;
    this.endTime = now + EASE_SECONDS;
    ease(this.output.gain, 0, now);
    for (const source of this.sources) source.stop(this.endTime);
  }

  private addLayer(layer: Layer, start: number): void {
    const level = this.synth.createGain(0);
    const peak = attack(level.gain, layer, start);
    const end = this.manner === 'held' ? Infinity : decay(level.gain, layer, peak, start + layer.seconds);
    this.endTime = Math.max(this.endTime, end);

    const source = this.startSource(layer, start);
    const filter = this.filterFor(layer, start);
    (filter ? source.connect(filter) : source).connect(level).connect(this.output);
    this.own(source, end);

    const wavering = layer.wave === 'noise' ? filter : source;
    if (layer.vibrato && wavering) {
      const wobble = this.synth.startTone('sine', start);
      const depth = this.synth.createGain(layer.vibrato.cents);
      wobble.frequency.value = layer.vibrato.hertz;
      wobble.connect(depth).connect(wavering.detune);
      this.own(wobble, end);
    }
  }

  private startSource(layer: Layer, start: number): OscillatorNode | AudioBufferSourceNode {
    if (layer.wave === 'noise') return this.synth.startNoise(start);
    const tone = this.synth.startTone(layer.wave, start);
    if ('notes' in layer) arpeggiate(tone.frequency, layer.notes, start, layer.seconds);
    else sweep(tone.frequency, layer.hertz, start, layer.seconds);
    tone.detune.automationRate = 'k-rate';
    this.detunes.push(tone.detune);
    return tone;
  }

  private filterFor({ filter, seconds }: Layer, start: number): BiquadFilterNode | undefined {
    if (filter === undefined) return undefined;
    const node = this.context.createBiquadFilter();
    node.type = filter.type;
    node.Q.value = filter.resonance ?? 1;
    // Working out a moving filter once a block, not once a sample, is far cheaper and sounds the same.
    node.frequency.automationRate = node.detune.automationRate = 'k-rate';
    sweep(node.frequency, filter.hertz, start, seconds);
    this.detunes.push(node.detune);
    return node;
  }

  private own(source: AudioScheduledSourceNode, end: number): void {
    this.sources.add(source);
    if (end !== Infinity) source.stop(end);
    source.onended = () => {
      this.sources.delete(source);
      if (this.sources.size === 0) (this.panner ?? this.output).disconnect();
    };
  }
}
