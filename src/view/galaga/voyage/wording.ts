// What the Voyage's things are called, and what is said of them.
import type { MothershipKind } from '../../../model/galaga/kinds';
import type { Victory } from '../../../model/galaga/summarise';
import type { ComboId, ModuleId } from '../../../model/galaga/voyage/modules';
import type { Prize, SectorId } from '../../../model/galaga/voyage/sectors';

interface Words {
  readonly name: string;
  readonly text: string;
}

export const MODULE_WORDS: Record<ModuleId, Words> = {
  autoloader: { name: 'Autoloader', text: 'Fire faster, with one more shot in the air.' },
  railgun: { name: 'Railgun', text: 'Shots fly faster, and pass through one more fighter.' },
  slugs: { name: 'Heavy Slugs', text: 'Each shot hits harder, but the gun is slower.' },
  wingGuns: { name: 'Wing Guns', text: 'Every fourth shot brings two more, at an angle.' },
  seeker: { name: 'Seeker', text: 'Shots bend toward a fighter that is near their path.' },
  capacitor: {
    name: 'Capacitor',
    text: 'Hold your fire for a moment: the next shot is huge, and passes through every fighter.',
  },
  flak: { name: 'Flak', text: 'Every fourth kill throws a splinter to each side.' },
  arc: { name: 'Arc Coil', text: 'Every fourth kill sends lightning to the nearest fighter.' },
  interceptor: { name: 'Interceptor', text: 'Your shots destroy the pellets that they meet.' },
  magazine: { name: 'Magazine', text: 'Rapid, spread and piercing shots last twice as long.' },
  foundry: { name: 'Foundry', text: 'Builds a bomb from every 64 kills.' },
  cluster: { name: 'Cluster', text: 'Each bomb launches as three, in a fan.' },
  warhead: { name: 'Warhead', text: 'Bombs blast wider, and twice as hard.' },
  pulse: { name: 'Pulse', text: 'Launching a bomb wipes out every enemy shot. Carry one more.' },
  failsafe: { name: 'Failsafe', text: 'A fatal hit takes two bombs instead of your ship. Carry one more.' },
  aegis: { name: 'Aegis', text: 'Meet every mothership behind a full shield.' },
  battery: { name: 'Battery', text: 'Shields no longer fade. Only hits wear them out.' },
  dynamo: { name: 'Dynamo', text: 'Once a stage, a chain of ×4 raises a shield that stops one hit.' },
  thorns: {
    name: 'Thorns',
    text: 'A hit on your shield fires a fan of shots. Meet motherships with a hit more of shield.',
  },
  decoy: {
    name: 'Decoy',
    text: 'Being captured no longer costs a ship. Fly into the beam, then win it back.',
  },
  towline: {
    name: 'Towline',
    text: 'Your shots pass your captured ship, and killing its captor anywhere frees it.',
  },
  wingman: { name: 'Wingman', text: 'Another ship docks beside you now, and in each new sector.' },
  thrusters: { name: 'Thrusters', text: 'Fly a quarter faster.' },
  magnet: { name: 'Magnet', text: 'Power-ups and lifeboats drift toward you.' },
};

export const COMBO_WORDS: Record<ComboId, Words> = {
  storm: { name: 'Storm', text: 'both strike twice as often' },
  hornets: { name: 'Hornets', text: 'wing guns fire twice as often' },
  lance: { name: 'Lance', text: 'a charged shot hits twice as hard' },
  carpet: { name: 'Carpet', text: 'each bomb launches as five' },
  bulwark: { name: 'Bulwark', text: 'a chain of ×4 earns a hit of shield' },
  armada: { name: 'Armada', text: 'a rescued ship brings a full shield' },
};

/** `advice` fits on one line of a banner. */
export const SECTOR_WORDS: Record<SectorId, Words & { readonly advice: string }> = {
  harbour: {
    name: 'Home Orbit',
    text: 'Lenses split your shots in three.',
    advice: 'FIRE THROUGH THE LENSES',
  },
  belt: {
    name: 'Shatter Belt',
    text: 'Drifting rocks stop both sides’ shots.',
    advice: 'THE ROCKS ARE COVER',
  },
  lane: { name: 'Trade Lane', text: 'Guard a convoy from torpedoes.', advice: 'SHOOT THE TORPEDOES DOWN' },
  veil: { name: 'The Veil', text: 'A nebula lit only by gunfire.', advice: 'YOUR SHOTS LIGHT THE WAY' },
  reef: { name: 'Spawning Reef', text: 'Fighters merge into brutes.', advice: 'BREAK UP THE PAIRS' },
  corona: { name: 'Corona', text: 'Solar flares cut the field in two.', advice: 'KEEP OUT OF THE FLARES' },
  maelstrom: {
    name: 'Maelstrom',
    text: 'A black hole drags you and bends shots.',
    advice: 'AIM AGAINST THE PULL',
  },
  nest: { name: 'The Nest', text: 'Its living walls close in.', advice: 'THE WALLS ARE BREATHING' },
};

export const MOTHERSHIP_NAMES: Record<MothershipKind, string> = {
  hive: 'Hive',
  crusher: 'Crusher',
  dreadnought: 'Dreadnought',
  angler: 'Angler',
  oracle: 'Oracle',
  firebird: 'Firebird',
  serpent: 'Serpent',
  queen: 'Queen',
};

export const PRIZE_NAMES: Record<Prize, string> = {
  bombs: 'full bomb bays',
  module: 'an extra module',
  wingman: 'a wingman',
  ship: 'an extra ship',
};

export const ENDING_WORDS: Record<Victory, Words> = {
  lonelyVictory: {
    name: 'A Lonely Victory',
    text: 'The nest burns, and the swarm falls still. On the long way back you keep the radio open, but the lifeboats that you left out there never answer.',
  },
  homecoming: {
    name: 'Homecoming',
    text: 'Five lifeboats follow you down into the dawn. Every door in the harbour is open, and for the first time in years the sky holds nothing but stars.',
  },
  rushWon: {
    name: 'Eight in a Row',
    text: 'Eight motherships, and no rest between them. The swarm has nothing left to send.',
  },
};
