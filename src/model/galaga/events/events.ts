import type { PentathlonEvent } from '../../core/PentathlonEvent';
import { TICKS_PER_SECOND } from '../../core/time';
import type { GalagaInput } from '../GalagaInput';
import type { GalagaWorld } from '../GalagaWorld';
import { SwarmMind } from '../mind/SwarmMind';
import { Taste } from '../mind/Taste';
import { CHALLENGE } from '../tuning';
import { CONVOY } from '../voyage/tuning';
import { afterCapture, inSector, onStage } from './starts';

const VOYAGE = { mode: 'voyage', rulesVersion: 1 };

const KILLS = {
  label: 'Fighters',
  countOf: ({ field }: GalagaWorld): number => field.stats.fightersDestroyed,
};

const RESCUE_KILLS = 70;

/** The first few patterns of challenge stage, which are about equally hard. */
const PATTERNS = 4;

export const EVENTS: readonly PentathlonEvent<GalagaWorld, GalagaInput>[] = [
  {
    id: 'win-it-back',
    name: 'Win It Back',
    objective: `Shoot the captor to fly three abreast, and down ${RESCUE_KILLS} fighters.`,
    seconds: 60,
    ...VOYAGE,
    createWorld: (setup) =>
      afterCapture(inSector(setup, { sector: 'harbour', modules: ['wingman', 'towline'] })),
    label: KILLS.label,
    // The last does not count while the swarm still holds a ship.
    countOf: (world) =>
      Math.min(KILLS.countOf(world), RESCUE_KILLS - Number(world.field.captive !== undefined)),
    target: RESCUE_KILLS,
    medals: { bronze: 28, silver: 18, gold: 14 },
  },
  {
    id: 'flypast',
    name: 'Flypast',
    objective: 'Forty fly by, and none fires. Hit as many as you can.',
    seconds: 20,
    mode: 'classic',
    rulesVersion: 1,
    createWorld: (setup) =>
      onStage(setup, CHALLENGE.firstStage + CHALLENGE.everyStages * (setup.seed % PATTERNS)),
    ...KILLS,
    medals: { bronze: 19, silver: 28, gold: 36 },
  },
  {
    id: 'chain-reaction',
    name: 'Chain Reaction',
    objective: 'Score all you can. Quick kills raise the chain, and misses cut it.',
    seconds: 30,
    mode: 'caravan',
    rulesVersion: 2,
    createWorld: (setup) => onStage(setup, 2),
    label: 'Score',
    countOf: ({ score }) => score,
    medals: { bronze: 22_000, silver: 52_000, gold: 100_000 },
  },
  {
    id: 'crab-cracker',
    name: 'Crab Cracker',
    objective: 'Sink the Crusher with the Anvil’s heavy gun. Fire between its claws.',
    seconds: 60,
    ...VOYAGE,
    createWorld: (setup) =>
      inSector(setup, { sector: 'belt', atMothership: true, craft: 'anvil', modules: ['autoloader'] }),
    label: 'Motherships',
    countOf: ({ field }) => field.stats.mothershipsSunk,
    target: 1,
    progressOf: ({ field: { mothership } }) =>
      mothership === null ? 1 : 1 - mothership.health / mothership.maxHealth,
    medals: { bronze: 45, silver: 31, gold: 26 },
  },
  {
    id: 'escort-duty',
    name: 'Escort Duty',
    objective: 'Down raiders, and shoot their torpedoes: a lost freighter ends it.',
    seconds: 30,
    ...VOYAGE,
    createWorld: (setup) => inSector(setup, { sector: 'lane', modules: [] }),
    ...KILLS,
    hasFailed: ({ field: { hazard } }) =>
      hazard?.kind === 'convoy' && hazard.freighters.length < CONVOY.xs.length,
    medals: { bronze: 35, silver: 55, gold: 85 },
  },
  {
    id: 'lights-out',
    name: 'Lights Out',
    objective: 'Down 80 fighters in the Swift, by the light of your own gunfire.',
    seconds: 60,
    ...VOYAGE,
    createWorld: (setup) => inSector(setup, { sector: 'veil', craft: 'swift', modules: [] }),
    ...KILLS,
    target: 80,
    medals: { bronze: 52, silver: 32, gold: 23 },
  },
  {
    id: 'storm-the-nest',
    name: 'Storm the Nest',
    objective: 'Two ships, flak and lightning. Down all you can as the walls close.',
    seconds: 25,
    ...VOYAGE,
    createWorld: (setup) =>
      inSector(setup, { sector: 'nest', modules: ['wingman', 'flak', 'arc', 'slugs', 'cluster'] }),
    ...KILLS,
    medals: { bronze: 40, silver: 55, gold: 80 },
  },
  {
    id: 'hold-your-fire',
    name: 'Hold Your Fire',
    objective: 'Dodge the swarm and the flares behind one shield. Do not fire!',
    seconds: 60,
    ...VOYAGE,
    createWorld(setup) {
      const world = inSector(setup, { sector: 'corona', craft: 'swift', modules: ['battery'] });
      world.ship.equip('shield');
      return world;
    },
    label: 'Seconds alive',
    countOf: ({ campaign }) => Math.floor(campaign.phaseTicks / TICKS_PER_SECOND),
    hasFailed: ({ ship, field }) => !ship.is('flying') || field.stats.shots + field.bombs.length > 0,
    forbids: ['fire', 'bomb'],
    medals: { bronze: 14, silver: 32, gold: 55 },
    createMind({ seed }) {
      const mind = new SwarmMind(0, new Taste(seed));
      return {
        think: (world, hands) =>
          mind.think(world, hands).map((input) => ({ ...input, fire: false, bomb: false })),
      };
    },
  },
];
