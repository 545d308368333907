import { ease } from './automation';
import { EffectsChannel } from './EffectsChannel';
import { MusicChannel } from './MusicChannel';
import { Synth } from './Synth';

/** Each from 0 to 1. */
export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

const COMPRESSOR = { threshold: -14, knee: 8, ratio: 16, attack: 0.002, release: 0.2 };

/** Room for what the compressor is too slow to catch. */
const HEADROOM = 0.7;

/** How far ahead sound is scheduled, and so how long the page may stall before the music stumbles. */
const LOOK_AHEAD_SECONDS = 0.3;

/** The ear hears ratios, so a squared setting feels even along its range. */
const gainOf = (volume: number): number => volume * volume;

/** Music and effects, each at its own volume, through one compressor. It works on any context, offline too. */
export class Mixer {
  readonly music: MusicChannel;
  readonly effects: EffectsChannel;
  private readonly musicFader: GainNode;
  private readonly effectsFader: GainNode;

  constructor(
    private readonly context: BaseAudioContext,
    volumes: Volumes,
  ) {
    const synth = new Synth(context);
    const compressor = context.createDynamicsCompressor();
    for (const [name, value] of Object.entries(COMPRESSOR)) {
      compressor[name as keyof typeof COMPRESSOR].value = value;
    }
    compressor.connect(synth.createGain(HEADROOM)).connect(context.destination);

    this.musicFader = synth.createGain(gainOf(volumes.music));
    this.effectsFader = synth.createGain(gainOf(volumes.effects));
    this.musicFader.connect(compressor);
    this.effectsFader.connect(compressor);
    this.music = new MusicChannel(synth, this.musicFader);
    this.effects = new EffectsChannel(synth, this.effectsFader);
  }

  get isSounding(): boolean {
    return this.music.isSounding || this.effects.isSounding;
  }

  setVolumes(volumes: Volumes): void {
    ease(this.musicFader.gain, gainOf(volumes.music), this.context.currentTime);
    ease(this.effectsFader.gain, gainOf(volumes.effects), this.context.currentTime);
  }

  hush(): void {
    this.music.hold();
    this.effects.stop();
  }

  /** To be called several times in each look-ahead. */
  scheduleAhead(): void {
    const horizon = this.context.currentTime + LOOK_AHEAD_SECONDS;
    this.music.scheduleUntil(horizon);
    this.effects.scheduleUntil(horizon);
  }
}
