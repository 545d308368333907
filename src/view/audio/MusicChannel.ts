import { Sequencer } from './Sequencer';
import type { Song } from './Song';
import type { Synth } from './Synth';

/** Which song is on, and how far it has got. */
export class MusicChannel {
  private song: Song | null = null;
  private sequencer: Sequencer | undefined;
  private placeSeconds = 0;

  constructor(
    private readonly synth: Synth,
    private readonly destination: AudioNode,
  ) {}

  get isSounding(): boolean {
    return this.sequencer?.isSounding ?? false;
  }

  /** The same song goes on from its place. Another starts from its beginning. */
  play(song: Song | null): void {
    if (song !== this.song) {
      this.hold();
      this.song = song;
      this.placeSeconds = 0;
    }
    if (song) this.sequencer ??= new Sequencer(this.synth, song, this.destination, this.placeSeconds);
  }

  hold(): void {
    this.placeSeconds = this.sequencer?.stop() ?? this.placeSeconds;
    this.sequencer = undefined;
  }

  scheduleUntil(horizon: number): void {
    this.sequencer?.scheduleUntil(horizon);
  }
}
