import { Loop } from './Loop';
import type { SoundEffect } from './SoundEffect';
import type { Cue } from './Soundtrack';
import type { Synth } from './Synth';
import { Voice } from './Voice';

export const VOICE_LIMITS = {
  effects: 12,
  ofOneEffect: 3,
  loops: 4,
  /** Two playings closer than this are heard as one, only louder. */
  gapSeconds: 0.03,
};

/** A sound set for this very moment would lose its first milliseconds, which are its attack. */
const LEAD_IN_SECONDS = 0.01;

/** The effects and loops that are sounding, kept within the limits. */
export class EffectsChannel {
  private playing: { readonly effect: SoundEffect; readonly voice: Voice }[] = [];
  private readonly loops = new Map<SoundEffect, Loop>();

  constructor(
    private readonly synth: Synth,
    private readonly destination: AudioNode,
  ) {}

  get isSounding(): boolean {
    const now = this.synth.context.currentTime;
    return this.loops.size > 0 || this.playing.some(({ voice }) => voice.endTime > now);
  }

  play(cue: Cue): void {
    const start = this.synth.context.currentTime + LEAD_IN_SECONDS;
    this.playing = this.playing.filter(({ voice }) => voice.endTime > start);
    const alike = this.playing.filter(({ effect }) => effect === cue.effect);
    if (alike.some(({ voice }) => start - voice.startTime < VOICE_LIMITS.gapSeconds)) return;

    if (alike.length >= VOICE_LIMITS.ofOneEffect) this.cutOneOf(alike);
    else if (this.playing.length >= VOICE_LIMITS.effects) this.cutOneOf(this.playing);
    const voice = new Voice(this.synth, { pan: 0, ...cue }, this.destination, start);
    this.playing.push({ effect: cue.effect, voice });
  }

  /** Starts the loops that are new, stops those that are gone, and retunes the rest. */
  setLoops(cues: readonly Cue[]): void {
    for (const [effect, loop] of this.loops) {
      const cue = cues.find((wanted) => wanted.effect === effect);
      if (cue) {
        loop.follow(cue);
      } else {
        loop.stop();
        this.loops.delete(effect);
      }
    }
    for (const cue of cues) {
      if (this.loops.has(cue.effect) || this.loops.size >= VOICE_LIMITS.loops) continue;
      this.loops.set(cue.effect, new Loop(this.synth, cue, this.destination));
    }
  }

  scheduleUntil(horizon: number): void {
    for (const loop of this.loops.values()) loop.scheduleUntil(horizon);
  }

  stop(): void {
    for (const { voice } of this.playing) voice.stop();
    this.playing = [];
    this.setLoops([]);
  }

  /** The one nearest its end is missed least, and so a fanfare outlives a hail of shots. */
  private cutOneOf(candidates: typeof this.playing): void {
    const cut = candidates.reduce((a, b) => (b.voice.endTime < a.voice.endTime ? b : a));
    cut.voice.stop();
    this.playing = this.playing.filter((entry) => entry !== cut);
  }
}
