import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { AudioPlayer } from './AudioPlayer';
import { VOICE_LIMITS } from './EffectsChannel';
import { hertzOf } from './pitch';
import { SHELL_MUSIC, SHELL_SOUNDS } from './shellSounds';
import { FakeAudioContext } from './testing/FakeAudioContext';

const beep = (hertz, seconds = 1) => ({ layers: [{ wave: 'sine', hertz, volume: 0.1, seconds }] });
const tune = (bars, plays = 'looping') => ({
  beatsPerMinute: 60,
  volume: 1,
  plays,
  tracks: { melody: { instrument: (hertz) => beep(hertz, 0.9), bars } },
});
const only = (music) => ({ music, loops: [] });
const looping = (...loops) => ({ music: null, loops });
const notes = (names) => names.split(' ').map(hertzOf);

const SCALE = tune('C4 D4 E4 F4');

let context;
let player;
let opened;

const heard = () => context.heard.map((node) => node.frequency.value);
const sounding = () => context.sounding.map((node) => node.frequency.value);

beforeEach(() => {
  vi.useFakeTimers();
  context = new FakeAudioContext();
  opened = vi.fn(function () {
    return context;
  });
  vi.stubGlobal('AudioContext', opened);
  player = new AudioPlayer();
});

afterEach(() => vi.useRealTimers());

describe('music', () => {
  it('loops in time, however often the same ambience is set', () => {
    for (let tick = 0; tick < 55; tick++) {
      player.setAmbience(only(SCALE));
      context.pass(0.1);
    }
    expect(heard()).toEqual(notes('C4 D4 E4 F4 C4 D4'));
    expect(context.heard[4].startTime - context.heard[0].startTime).toBeCloseTo(4, 9);
  });

  it('plays a song once if it says so', () => {
    const jingle = tune('C4 D4', 'once');
    for (let second = 0; second < 12; second++) {
      player.setAmbience(only(jingle));
      context.pass(1);
    }
    expect(heard()).toEqual(notes('C4 D4'));
    expect(context.state).toBe('suspended');
  });

  it('drops the notes that a stall made it miss', () => {
    player.setAmbience(only(SCALE));
    context.currentTime += 2.5;
    context.pass(1);
    expect(heard()).toEqual(notes('C4 F4'));
  });
});

describe('hush', () => {
  it('cuts effects, loops and music', () => {
    player.setAmbience({ music: SCALE, loops: [{ effect: beep(100) }] });
    player.play({ effect: beep(200, 5) });
    context.pass(0.2);
    expect(sounding()).toHaveLength(3);

    player.hush();
    player.setVolumes({ music: 0.5, effects: 0.5 });
    context.pass(0.1);
    expect(sounding()).toEqual([]);
  });

  it.each([
    ['the same song goes on from its place', SCALE, 'C4 D4 E4 F4 C4 D4 E4'],
    ['another song starts from its beginning', tune('G4 A4 B4 C5'), 'C4 D4 E4 F4 C4 D4 G4'],
  ])('then %s', (_, next, expected) => {
    player.setAmbience(only(SCALE));
    context.pass(5.9);
    player.hush();
    context.pass(10);
    player.setAmbience(only(next));
    context.pass(0.5);
    expect(heard()).toEqual(notes(expected));
  });
});

it('an interruption, as by a rewind, is heard in place of the song, which then goes on', () => {
  player.setAmbience(only(SCALE));
  context.pass(1.8);
  player.interrupt([{ effect: beep(100) }]);
  context.pass(5);
  player.setAmbience(only(SCALE));
  context.pass(0.6);
  expect(heard()).toEqual([...notes('C4 D4'), 100, ...notes('E4')]);
  expect(sounding()).toEqual(notes('E4'));
});

describe('music to set the volume by', () => {
  const FALLBACK = tune('G4 A4 B4 C5');

  it('is a paused game’s own song, which goes on from there when the game does', () => {
    player.setAmbience(only(SCALE));
    context.pass(0.9);
    player.hush();
    player.resumeMusicOr(FALLBACK);
    context.pass(0.9);
    player.hush();
    player.setAmbience(only(SCALE));
    context.pass(0.6);
    expect(heard()).toEqual(notes('C4 D4 E4'));
  });

  it('is the fallback where the game had none', () => {
    player.setAmbience(only(null));
    player.resumeMusicOr(FALLBACK);
    context.pass(0.5);
    expect(heard()).toEqual(notes('G4'));
  });
});

describe('the cap on voices', () => {
  it('holds under a hail of effects, and spares a long one', () => {
    player.play({ effect: beep(50, 5) });
    for (let n = 0; n < 100; n++) player.play({ effect: beep(100 + n) });
    context.pass(0.1);
    expect(sounding()).toHaveLength(VOICE_LIMITS.effects);
    expect(sounding()).toContain(50);
  });

  it('plays an effect once when many ask for it in one tick', () => {
    const effect = beep(100);
    for (let n = 0; n < 40; n++) player.play({ effect });
    context.pass(0.02);
    expect(sounding()).toEqual([100]);
  });

  it('lets no one effect take every voice', () => {
    const effect = beep(100, 5);
    for (let n = 0; n < 10; n++) {
      player.play({ effect });
      context.pass(0.1);
    }
    expect(sounding()).toHaveLength(VOICE_LIMITS.ofOneEffect);
  });

  it('limits loops too', () => {
    player.setAmbience(looping(...Array.from({ length: 20 }, (_, n) => ({ effect: beep(100 + n) }))));
    expect(sounding()).toHaveLength(VOICE_LIMITS.loops);
  });
});

describe('a loop', () => {
  it('is held, follows its pitch without starting again, and stops when it is gone', () => {
    const effect = beep(100);
    player.setAmbience(looping({ effect }));
    context.pass(5);
    player.setAmbience(looping({ effect, pitch: 2 }));
    expect(context.sounding.map((node) => node.detune.value)).toEqual([1200]);

    player.setAmbience(looping());
    context.pass(0.1);
    expect(sounding()).toEqual([]);
    expect(heard()).toEqual([100]);
  });

  it('is struck again and again if it has a period', () => {
    player.setAmbience(looping({ effect: { ...beep(100, 0.1), repeatSeconds: 0.5 } }));
    context.pass(1.7);
    expect(context.heard.map((node) => node.startTime)).toEqual([0, 0.5, 1, 1.5]);
  });
});

describe('the device', () => {
  it('is not opened for silence, nor while muted', () => {
    player.setAmbience(only(null));
    player.hush();
    player.setVolumes({ music: 0, effects: 0 });
    player.setAmbience({ music: SCALE, loops: [{ effect: beep(100) }] });
    player.play({ effect: beep(200) });
    expect(opened).not.toHaveBeenCalled();

    player.setVolumes({ music: 1, effects: 0 });
    context.pass(0.2);
    expect(sounding()).toEqual(notes('C4'));
  });

  it('sleeps in silence, with no timer left, and wakes for the next sound', () => {
    player.play({ effect: beep(100) });
    context.pass(4);
    expect([context.state, vi.getTimerCount()]).toEqual(['suspended', 0]);

    player.play({ effect: beep(200) });
    context.pass(0.1);
    expect(sounding()).toEqual([200]);
  });

  it('is left with no node but those of the mixer', () => {
    player.play({ effect: beep(100, 0.1) });
    context.pass(0.2);
    const mixerNodes = context.connected.length;

    player.setAmbience({ music: SHELL_MUSIC.menu, loops: [{ effect: beep(100) }] });
    for (const effect of Object.values(SHELL_SOUNDS)) player.play({ effect });
    context.pass(3);
    player.setAmbience(only(null));
    context.pass(0.2);
    expect([mixerNodes, context.connected.length]).toEqual([4, 4]);
  });

  it('is opened anew after a headset drops out, and the music returns unasked', () => {
    player.setAmbience(only(SCALE));
    context.pass(0.2);
    const lost = context;
    context = new FakeAudioContext();
    lost.loseDevice();
    context.pass(1.2);
    expect([lost.state, sounding()]).toEqual(['closed', notes('C4')]);
  });

  it('stays hushed if it drops out in a pause, and sounds again after it', () => {
    player.setAmbience(only(SCALE));
    player.hush();
    context.loseDevice();
    context = new FakeAudioContext();
    context.pass(5);
    expect([opened.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
    player.play({ effect: beep(200) });
    context.pass(0.1);
    expect(sounding()).toEqual([200]);
  });

  it('is woken if the system has suspended it', () => {
    player.setAmbience(only(SCALE));
    context.state = 'suspended';
    context.pass(1.2);
    expect([context.state, sounding()]).toEqual(['running', notes('C4')]);
  });

  it('is found when it comes only after the first sound', () => {
    opened.mockImplementationOnce(function () {
      throw new Error('No audio device');
    });
    player.play({ effect: beep(100) });
    vi.advanceTimersByTime(1000);
    player.play({ effect: beep(200) });
    context.pass(0.1);
    expect(sounding()).toEqual([200]);
  });

  it('may be missing: the game plays on, and does not keep asking', () => {
    opened.mockImplementation(function () {
      throw new Error('No audio device');
    });
    player.play({ effect: beep(100) });
    player.setAmbience(only(SCALE));
    player.setVolumes({ music: 0.5, effects: 0.5 });
    player.hush();
    expect([opened.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  });
});
