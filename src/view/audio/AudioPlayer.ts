import { Mixer, type Volumes } from './Mixer';
import type { Song } from './Song';
import type { Ambience, Cue } from './Soundtrack';

const SCHEDULE_EVERY_MS = 50;
const SLEEP_AFTER_MS = 2000;

/** How long a device that has failed is left alone, and how often one that has stalled is woken. */
const RETRY_MS = 1000;

interface Device {
  readonly context: AudioContext;
  readonly mixer: Mixer;
}

/** All that the app hears. It opens the audio device at the first sound, and lets it sleep in silence. */
export class AudioPlayer {
  private device: Device | null = null;
  private failedAt = -Infinity;
  private ambience: Ambience | 'hushed' = 'hushed';
  private latestSong: Song | null = null;
  private volumes: Volumes = { music: 1, effects: 1 };
  private timer: ReturnType<typeof setInterval> | undefined;
  private silentMs = 0;
  private stalledMs = 0;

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
    this.renewAmbience();
  }

  private renewAmbience(): void {
    if (this.ambience !== 'hushed') this.setAmbience(this.ambience);
  }

  private get mixer(): Mixer | undefined {
    return this.device?.mixer;
  }

  private open(): void {
    if (this.device !== null || Math.abs(Date.now() - this.failedAt) < RETRY_MS) return;
    try {
      const context = new AudioContext();
      this.device = { context, mixer: new Mixer(context, this.volumes) };
      context.addEventListener('error', () => this.replace(context), { once: true });
    } catch {
      this.failedAt = Date.now();
    }
  }

  /** When its device goes, as a headset does, a context stops for good. A new one finds whichever is there now. */
  private replace(context: AudioContext): void {
    this.stopTending();
    this.device = null;
    this.failedAt = Date.now();
    context.close().catch(playOnInSilence);
    // A menu sets its music only once, so nothing else would ask for it again.
    setTimeout(() => {
      this.failedAt = -Infinity;
      this.renewAmbience();
    }, RETRY_MS);
  }

  private keepAwake(): void {
    const { device } = this;
    if (device === null || !device.mixer.isSounding) return;
    this.silentMs = 0;
    device.mixer.scheduleAhead();
    if (this.timer !== undefined) return;
    this.timer = setInterval(() => this.tend(device), SCHEDULE_EVERY_MS);
    device.context.resume().catch(playOnInSilence);
  }

  private tend({ context, mixer }: Device): void {
    mixer.scheduleAhead();
    this.silentMs = mixer.isSounding ? 0 : this.silentMs + SCHEDULE_EVERY_MS;
    this.stalledMs = context.state === 'running' ? 0 : this.stalledMs + SCHEDULE_EVERY_MS;
    if (this.silentMs >= SLEEP_AFTER_MS) {
      this.stopTending();
      context.suspend().catch(playOnInSilence);
    } else if (this.stalledMs >= RETRY_MS) {
      // The system has suspended it, as it may for a call.
      this.stalledMs = 0;
      context.resume().catch(playOnInSilence);
    }
  }

  private stopTending(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}

/** A device that fails is no reason to stop a game. It is tried again later. */
function playOnInSilence(): void {}
