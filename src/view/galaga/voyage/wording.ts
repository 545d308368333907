// What is said of the Voyage's things.
import type { MothershipKind } from '../../../model/galaga/kinds';
import type { Victory } from '../../../model/galaga/summarise';
import type { ComboId, ModuleId } from '../../../model/galaga/voyage/modules';
import type { Prize, SectorId } from '../../../model/galaga/voyage/sectors';

interface Words {
  readonly name: string;
  readonly text: string;
}

export const MODULE_TEXTS: Record<ModuleId, string> = {
  autoloader: 'Fire faster, with one more shot in the air.',
  railgun: 'Shots fly faster, and pass through one more fighter.',
  slugs: 'Each shot hits harder, but the gun is slower.',
  wingGuns: 'Every fourth shot brings two more, at an angle.',
  seeker: 'Shots bend toward a fighter that is near their path.',
  capacitor: 'Hold your fire for a moment: the next shot is huge, and passes through every fighter.',
  flak: 'Every fourth kill throws a splinter to each side.',
  arc: 'Every fourth kill sends lightning to the nearest fighter.',
  interceptor: 'Your shots destroy the pellets that they meet.',
  magazine: 'Rapid, spread and piercing shots last twice as long.',
  foundry: 'Builds a bomb from every 64 kills.',
  cluster: 'Each bomb launches as three, in a fan.',
  warhead: 'Bombs blast wider, and twice as hard.',
  pulse: 'Launching a bomb wipes out every enemy shot. Carry one more.',
  failsafe: 'A fatal hit takes two bombs instead of your ship. Carry one more.',
  aegis: 'Meet every mothership behind a full shield.',
  battery: 'Shields no longer fade. Only hits wear them out.',
  dynamo: 'Once a stage, a chain of ×4 raises a shield that stops one hit.',
  thorns: 'A hit on your shield fires a fan of shots. Meet motherships with a hit more of shield.',
  decoy: 'Being captured no longer costs a ship. Fly into the beam, then win it back.',
  towline: 'Your shots pass your captured ship, and killing its captor anywhere frees it.',
  wingman: 'Another ship docks beside you now, and in each new sector.',
  thrusters: 'Fly a quarter faster.',
  magnet: 'Power-ups and lifeboats drift toward you.',
};

export const COMBO_TEXTS: Record<ComboId, string> = {
  storm: 'both strike twice as often',
  hornets: 'wing guns fire twice as often',
  lance: 'a charged shot hits twice as hard',
  carpet: 'each bomb launches as five',
  bulwark: 'a chain of ×4 earns a hit of shield',
  armada: 'a rescued ship brings a full shield',
};

/** `advice` fits on one line of a banner. */
export const SECTOR_WORDS: Record<SectorId, { readonly text: string; readonly advice: string }> = {
  harbour: { text: 'Lenses split your shots in three.', advice: 'FIRE THROUGH THE LENSES' },
  belt: { text: 'Drifting rocks stop both sides’ shots.', advice: 'THE ROCKS ARE COVER' },
  lane: { text: 'Guard a convoy from torpedoes.', advice: 'SHOOT THE TORPEDOES DOWN' },
  veil: { text: 'A nebula lit only by gunfire.', advice: 'YOUR SHOTS LIGHT THE WAY' },
  reef: { text: 'Fighters merge into brutes.', advice: 'BREAK UP THE PAIRS' },
  corona: { text: 'Solar flares cut the field in two.', advice: 'KEEP OUT OF THE FLARES' },
  maelstrom: { text: 'A black hole drags you and bends shots.', advice: 'AIM AGAINST THE PULL' },
  nest: { text: 'Its living walls close in.', advice: 'THE WALLS ARE BREATHING' },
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
