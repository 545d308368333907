import { ease, EASE_SECONDS } from './automation';
import { readScore, type Score } from './notation';
import type { Song, Track } from './Song';
import { Voice } from './Voice';
import type { Synth } from './Synth';

/** Leaves time to schedule the first notes, so that they are not late. */
const LEAD_IN_SECONDS = 0.05;
const ECHO = { beats: 0.75, feedback: 0.3, tailSeconds: 1.5 };

/** Plays one song from a given place, handing its notes to the audio clock a little ahead of time. */
export class Sequencer {
  private readonly context: BaseAudioContext;
  private readonly score: Score;
  private readonly output: GainNode;
  private readonly channels = new Map<Track, AudioNode>();
  /** When the song began, or would have, on the context's clock. */
  private readonly origin: number;
  private voices: Voice[] = [];
  /** Counts on through the repeats of a looping song. */
  private nextNote: number;

  constructor(
    private readonly synth: Synth,
    private readonly song: Song,
    destination: AudioNode,
    private readonly fromSeconds: number,
  ) {
    this.context = synth.context;
    this.score = readScore(song);
    this.origin = this.context.currentTime + LEAD_IN_SECONDS - fromSeconds;
    this.nextNote = this.score.notes.filter((note) => note.startSeconds < fromSeconds).length;
    this.output = synth.createGain(song.volume);
    this.output.connect(destination);
    const echo = this.createEcho();
    for (const track of Object.values(song.tracks)) this.channels.set(track, this.createChannel(track, echo));
  }

  get isSounding(): boolean {
    const end = this.origin + this.score.seconds + ECHO.tailSeconds;
    return this.song.plays === 'looping' || this.context.currentTime < end;
  }

  scheduleUntil(horizon: number): void {
    const now = this.context.currentTime;
    const { notes, seconds } = this.score;
    this.voices = this.voices.filter((voice) => voice.endTime > now);
    for (; ; this.nextNote++) {
      const round = Math.floor(this.nextNote / notes.length);
      const note = notes[this.nextNote % notes.length];
      if (note === undefined || (round > 0 && this.song.plays === 'once')) return;
      const time = this.origin + round * seconds + note.startSeconds;
      if (time >= horizon) return;
      const channel = this.channels.get(note.track);
      // Notes missed in a stall are dropped, or they would all sound at once.
      if (channel && time >= now) this.voices.push(new Voice(this.synth, note, channel, time));
    }
  }

  /** @returns the place reached, in seconds from the song's start */
  stop(): number {
    const now = this.context.currentTime;
    for (const voice of this.voices) voice.stop();
    ease(this.output.gain, 0, now);
    // A source that is never heard is the audio clock's only timer.
    const fade = this.synth.startTone('sine', now);
    fade.onended = () => this.output.disconnect();
    fade.stop(now + EASE_SECONDS);

    const place = Math.max(this.fromSeconds, now - this.origin);
    return this.song.plays === 'looping' ? place % this.score.seconds : place;
  }

  private createEcho(): AudioNode {
    const seconds = (ECHO.beats * 60) / this.song.beatsPerMinute;
    const delay = this.context.createDelay(seconds);
    delay.delayTime.value = seconds;
    delay.connect(this.synth.createGain(ECHO.feedback)).connect(delay);
    delay.connect(this.output);
    return delay;
  }

  private createChannel(track: Track, echo: AudioNode): AudioNode {
    const input = this.synth.createGain(track.volume ?? 1);
    const panner = this.context.createStereoPanner();
    panner.pan.value = track.pan ?? 0;
    input.connect(panner).connect(this.output);
    if (track.echo) panner.connect(this.synth.createGain(track.echo)).connect(echo);
    return input;
  }
}
