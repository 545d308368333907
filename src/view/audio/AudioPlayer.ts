import { Mixer, type Volumes } from './Mixer';
import type { Song } from './Song';
import type { Ambience, Cue } from './Soundtrack';

const SCHEDULE_EVERY_MS = 50;
const SLEEP_AFTER_MS = 2000;

interface Device {
  readonly context: AudioContext;
  readonly mixer: Mixer;
}

/** All that the app hears. It opens the audio device at the first sound, and lets it sleep in silence. */
export class AudioPlayer {
  private device: Device | 'unopened' | 'unavailable' = 'unopened';
  private ambience: Ambience | 'hushed' = 'hushed';
  private latestSong: Song | null = null;
  private volumes: Volumes = { music: 1, effects: 1 };
  private timer: ReturnType<typeof setInterval> | undefined;
  private silentMs = 0;

  play(cue: Cue): void {
    if (this.volumes.effects === 0) return;
    this.open();
    this.mixer?.effects.play(cue);
    this.keepAwake();
  }

  /** Cheap enough for every tick: only what differs from the last call starts or stops. */
  setAmbience(ambience: Ambience): void {
    this.ambience = ambience;
    this.latestSong = ambience.music;
    const hasMusic = this.volumes.music > 0 && ambience.music !== null;
    const loops = this.volumes.effects > 0 ? ambience.loops : [];
    if (hasMusic || loops.length > 0) this.open();

    if (this.volumes.music > 0) this.mixer?.music.play(ambience.music);
    else this.mixer?.music.hold();
    this.mixer?.effects.setLoops(loops);
    this.keepAwake();
  }

  /** Cuts every sound. If the next ambience has the same song, it goes on from where it was. */
  hush(): void {
    this.ambience = 'hushed';
    this.mixer?.hush();
  }

  /** Plays only these loops, and keeps the song's place for the next ambience. */
  interrupt(loops: Ambience['loops']): void {
    this.ambience = 'hushed';
    const heard = this.volumes.effects > 0 ? loops : [];
    if (heard.length > 0) this.open();
    this.mixer?.music.hold();
    this.mixer?.effects.setLoops(heard);
    this.keepAwake();
  }

  /** Goes on with the song that is playing or was hushed, so that it keeps its place. */
  resumeMusicOr(fallback: Song): void {
    this.setAmbience({ music: this.latestSong?.plays === 'looping' ? this.latestSong : fallback, loops: [] });
  }

  /** What is turned down to 0 is not synthesised at all. */
  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.mixer?.setVolumes(volumes);
    if (this.ambience !== 'hushed') this.setAmbience(this.ambience);
  }

  private get mixer(): Mixer | undefined {
    return typeof this.device === 'string' ? undefined : this.device.mixer;
  }

  private open(): void {
    if (this.device !== 'unopened') return;
    try {
      const context = new AudioContext();
      this.device = { context, mixer: new Mixer(context, this.volumes) };
    } catch {
      this.device = 'unavailable';
    }
  }

  private keepAwake(): void {
    const { device } = this;
    if (typeof device === 'string' || !device.mixer.isSounding) return;
    this.silentMs = 0;
    device.mixer.scheduleAhead();
    if (this.timer !== undefined) return;
    this.timer = setInterval(() => this.tend(device), SCHEDULE_EVERY_MS);
    device.context.resume().catch(playOnInSilence);
  }

  private tend({ context, mixer }: Device): void {
    mixer.scheduleAhead();
    this.silentMs = mixer.isSounding ? 0 : this.silentMs + SCHEDULE_EVERY_MS;
    if (this.silentMs < SLEEP_AFTER_MS) return;
    clearInterval(this.timer);
    this.timer = undefined;
    context.suspend().catch(playOnInSilence);
  }
}

/** A device that fails is no reason to stop a game. It is tried again at the next waking. */
function playOnInSilence(): void {}
