import { describe, expect, it } from 'vitest';
import { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import { practice } from '../../../model/galaga/testing/voyages';
import { FIELD } from '../../../model/galaga/tuning';
import { SECTOR_IDS } from '../../../model/galaga/voyage/sectors';
import { TRACTOR_BEAM } from './shipSounds';
import { CHALLENGE_THEME, EARLY_THEME, LATE_THEME, MIDDLE_THEME, MOTHERSHIP_THEME } from './songs';
import { galagaSoundtrack as soundtrack } from './soundtrack';

const WATCH = { move: 0, fire: false, bomb: false, invincible: true };

function playUntil(world, isDone) {
  for (let tick = 0; tick < 10_000 && !isDone(); tick++) world.step(WATCH);
  expect(isDone()).toBe(true);
}

describe('the cues', () => {
  it('come from where the event is, and no wider for one off the field', () => {
    const [outside, left, middle, right] = [-50, 0, FIELD.width / 2, FIELD.width].map(
      (x) => soundtrack.cuesFor({ type: 'mineBurst', position: { x, y: 0 } })[0].pan,
    );
    expect(right).toBeGreaterThan(0.5);
    expect([outside, middle, left + right]).toEqual([left, 0, 0]);
  });

  it('set a perfect challenge apart', () => {
    const [perfect, other] = [true, false].map((perfect) =>
      soundtrack.cuesFor({ type: 'challengeEnded', perfect }),
    );
    expect(perfect[0].effect).not.toBe(other[0].effect);
  });
});

describe('the ambience', () => {
  it.each([
    [1, EARLY_THEME],
    [6, MIDDLE_THEME],
    [12, LATE_THEME],
    [3, CHALLENGE_THEME],
    [5, MOTHERSHIP_THEME],
  ])('gives stage %i its own theme once the battle begins', (stage, theme) => {
    const world = new GalagaWorld(1, 'arcade', stage);
    expect(soundtrack.ambienceOf(world).music).toBeNull();
    playUntil(world, () => world.campaign.phase.name === 'battle');
    expect(soundtrack.ambienceOf(world).music).toBe(theme);
  });

  it('gives each sector of a Voyage, and the queen, a theme of its own', () => {
    const themes = [...SECTOR_IDS.map((sector) => practice(sector)), practice('nest', true)].map((world) => {
      playUntil(world, () => world.campaign.phase.name === 'battle');
      return soundtrack.ambienceOf(world).music;
    });
    expect(new Set([...themes, null, MOTHERSHIP_THEME]).size).toBe(11);
  });

  it('hums while a beam is down, in a restored world too, and falls silent with the end of the run', () => {
    const world = new GalagaWorld(1, 'classic');
    expect(soundtrack.ambienceOf(world).loops).toEqual([]);
    playUntil(world, () => world.beam !== null);
    expect(soundtrack.ambienceOf(GalagaWorld.restore(world.snapshot())).loops).toMatchObject([
      { effect: TRACTOR_BEAM },
    ]);

    world.step({ ...WATCH, endRun: true });
    expect(soundtrack.ambienceOf(world)).toEqual({ music: null, loops: [] });
  });
});
