import type { Cue } from './Soundtrack';
import type { Synth } from './Synth';
import { Voice } from './Voice';

/** An effect that sounds until it is stopped: held steady, or struck again and again if it has a period. */
export class Loop {
  private voices: Voice[] = [];
  private nextStrike: number;

  constructor(
    private readonly synth: Synth,
    private cue: Cue,
    private readonly destination: AudioNode,
  ) {
    this.nextStrike = synth.context.currentTime;
    if (cue.effect.repeatSeconds === undefined) this.addVoice('held');
  }

  follow(cue: Cue): void {
    this.cue = cue;
    for (const voice of this.voices) voice.follow(cue);
  }

  scheduleUntil(horizon: number): void {
    const period = this.cue.effect.repeatSeconds;
    if (period === undefined) return;
    const now = this.synth.context.currentTime;
    this.voices = this.voices.filter((voice) => voice.endTime > now);
    for (
      this.nextStrike = Math.max(this.nextStrike, now);
      this.nextStrike < horizon;
      this.nextStrike += period
    ) {
      this.addVoice('struck');
    }
  }

  stop(): void {
    for (const voice of this.voices) voice.stop();
  }

  private addVoice(manner: 'struck' | 'held'): void {
    this.voices.push(
      new Voice(this.synth, { pan: 0, ...this.cue }, this.destination, this.nextStrike, manner),
    );
  }
}
