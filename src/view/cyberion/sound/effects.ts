import type { CyberionEvent } from '../../../model/cyberion/CyberionEvent';
import { piano } from '../../audio/instruments';
import { after, blast, clang, glide, run, wavering, whoosh } from '../../audio/layers';
import { hertzOf } from '../../audio/pitch';
import type { Layer, SoundEffect } from '../../audio/SoundEffect';

/** Glass, tapped. */
function tink(note: string, delaySeconds = 0, volume = 0.09, seconds = 0.22): Layer[] {
  return clang(hertzOf(note), volume, seconds).map((layer) => after(delaySeconds, layer));
}

function chimes(notes: string, gapSeconds: number, volume: number, seconds: number): Layer[] {
  return notes.split(' ').flatMap((note, index) => tink(note, index * gapSeconds, volume, seconds));
}

export const EFFECTS: Readonly<Record<CyberionEvent['type'], SoundEffect>> = {
  walked: { layers: chimes('E6 A6 E6 A6 E6', 0.18, 0.045, 0.12) },
  unlocked: { layers: [...clang(330, 0.14, 0.15), ...chimes('A5 E6 A6', 0.12, 0.1, 0.5)] },
  discovered: { layers: [whoosh([400, 1800], 0.07, 0.7), ...tink('E5', 0.3, 0.07, 0.9)] },
  momentShown: piano(hertzOf('E5'), 3),
  rested: { layers: chimes('A4 C5 E5 A5 C6 E6', 0.1, 0.08, 0.8) },
  refused: { layers: [run('triangle', 'E4 C4', 0.16, 0.2)] },
  spoke: { layers: [wavering(run('triangle', 'A4 C5 G4 A4', 0.13, 0.26), 14, 40)] },
  pageTurned: { layers: [whoosh([2400, 4200], 0.14, 0.11)] },
  pickedUp: { layers: chimes('E6 A6', 0.07, 0.11, 0.3) },
  putDown: { layers: [glide('sine', [260, 120], 0.2, 0.12), ...tink('A5', 0.02, 0.05)] },
  ate: {
    layers: [
      blast([1800, 500], 0.12, 0.07),
      after(0.13, blast([1500, 400], 0.12, 0.07)),
      ...tink('C6', 0.28),
    ],
  },
  traded: { layers: [...chimes('C5 E5 G5 C6 E6', 0.09, 0.1, 0.7), glide('sine', 131, 0.14, 0.9)] },
  handedOver: { layers: [whoosh([900, 2200], 0.08, 0.2), ...tink('A5', 0.16, 0.05)] },
  received: { layers: chimes('E6 A6', 0.07, 0.1, 0.3).map((layer) => after(0.55, layer)) },
  solved: { layers: [...chimes('G4 C5 E5 G5 D6 C6', 0.09, 0.09, 0.8), glide('sine', 131, 0.14, 0.9)] },
  hinted: { layers: chimes('D5 A5 B5', 0.16, 0.07, 0.6) },
  checkpointed: { layers: chimes('G5 D6', 0.12, 0.04, 0.6) },
  menuOpened: { layers: chimes('A5 D6', 0.05, 0.07, 0.14) },
  menuClosed: { layers: chimes('D6 A5', 0.05, 0.07, 0.14) },
  cursorMoved: { layers: tink('E6', 0, 0.07, 0.07) },
  saved: { layers: chimes('G5 D6 G6', 0.14, 0.09, 0.8) },
  loaded: { layers: [whoosh([4000, 500], 0.1, 0.5), ...chimes('G6 D6 G5', 0.14, 0.08, 0.7)] },
  fightBegan: { layers: [run('sawtooth', 'A2 A2 Bb2 Bb2', 0.13, 0.4), whoosh([300, 2500], 0.12, 0.4)] },
  charged: { layers: [...chimes('E6 A6 E6 A6', 0.09, 0.06, 0.08), whoosh([300, 2500], 0.1, 0.4)] },
  clashed: {
    layers: [blast([5000, 200], 0.36, 0.4), glide('sine', [150, 40], 0.3, 0.25), ...tink('Bb6', 0.04)],
  },
  parried: { layers: [whoosh([3000, 300], 0.22, 0.3), ...clang(880, 0.16, 0.7), ...tink('E6', 0.08)] },
  backedOut: { layers: chimes('A6 E6 C6 A5', 0.07, 0.06, 0.12) },
  creatureFell: { layers: [whoosh([2600, 200], 0.2, 0.9), ...chimes('A4 E5 A5', 0.16, 0.09, 0.8)] },
  heroFell: {
    layers: [blast([9000, 3000], 0.24, 0.6), ...chimes('B6 F6 A6 D6 G6 C6 E6 Bb5', 0.07, 0.07, 0.4)],
  },
  endingReached: {
    layers: [...clang(131, 0.26, 4), ...clang(196, 0.12, 3.4), ...chimes('C6 E6 G6', 0.5, 0.06, 1.6)],
  },
  badEndingReached: { layers: [...clang(98, 0.18, 3), ...chimes('E5 C5 A4 F4', 0.45, 0.06, 1.4)] },
  concluded: { layers: [...clang(110, 0.16, 2.4), ...chimes('E5 A5', 0.4, 0.07, 1.6)] },
  quit: { layers: chimes('E5 A4', 0.12, 0.08, 0.4) },
};
