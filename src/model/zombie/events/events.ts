// Zombie Escape's Pentathlon events. Stored results are only inputs, so no row may change, nor the order of the rows.
import { distance } from '../../core/geometry';
import type { PentathlonEvent } from '../../core/PentathlonEvent';
import { sumOf } from '../../core/sumOf';
import type { EscapeWorld } from '../escape/EscapeWorld';
import type { Source } from '../escape/kinds';
import { PLACE_SIZE } from '../escape/tuning';
import type { ZombieInput } from '../ZombieInput';
import { inEscape } from './inEscape';
import { herding, inAHurry, tumbling } from './minds';

const KEYS = 4;
const MARKED = 5;

const kills = ({ player }: EscapeWorld): number => player.stats.kills;

/** Where all of the dead are frail, and so have one health each, the harm done is a count of them. */
function killsBy(...sources: Source[]): (world: EscapeWorld) => number {
  return ({ player: { stats } }) => Math.round(sumOf(sources, (source) => stats.tallies[source] ?? 0));
}

function stopsMade({ task }: EscapeWorld): number {
  return (task?.done ?? 0) + (task?.type === 'door' ? KEYS : 0);
}

export const ZOMBIE_EVENTS: readonly PentathlonEvent<EscapeWorld, ZombieInput>[] = [
  inEscape(
    {
      place: 'underground',
      tasks: [{ type: 'keys', count: KEYS }, { type: 'door' }],
      perks: ['trainers', 'acrobat'],
      opening: { normal: 14, strong: 4 },
      mix: { normal: 110, strong: 16, digger: 8 },
    },
    {
      id: 'last-train',
      name: 'Last Train',
      objective: 'Fetch four keys and reach the door. A roll is faster than a run.',
      seconds: 50,
      label: 'Keys and door',
      countOf: stopsMade,
      target: KEYS + 1,
      progressOf(world) {
        const { task, player } = world;
        const nearness = 1 - distance(player, task?.place ?? player) / (PLACE_SIZE.width + PLACE_SIZE.height);
        return (stopsMade(world) + nearness) / (KEYS + 1);
      },
      medals: { bronze: 34, silver: 24, gold: 18 },
      createMind: inAHurry,
    },
  ),

  inEscape(
    {
      place: 'rooftop',
      gun: ['minigun', 0],
      perks: ['harness', 'incendiary', 'wildfire'],
      opening: { frail: 50, normal: 12 },
      mix: { frail: 1100, normal: 240, bloater: 14 },
    },
    {
      id: 'harvest',
      name: 'Harvest',
      objective: 'A minigun, fire that spreads, and the horde. Kill all you can.',
      seconds: 25,
      label: 'Kills',
      countOf: kills,
      medals: { bronze: 330, silver: 530, gold: 585 },
    },
  ),

  inEscape(
    {
      place: 'market',
      tasks: [{ type: 'boss', kind: 'butcher' }],
      gun: ['machineGun', 3],
      perks: ['blastingCaps'],
      opening: { normal: 8 },
      mix: { normal: 50, runner: 9 },
    },
    {
      id: 'closing-time',
      name: 'Closing Time',
      objective: 'Kill the Butcher. The shelves stop his cleavers, and your bullets.',
      seconds: 50,
      label: 'Harm, %',
      countOf: ({ task }) =>
        task?.isDone
          ? 100
          : task?.quarry
            ? Math.floor(100 - (100 * task.quarry.health) / task.quarry.fullHealth)
            : 0,
      target: 100,
      medals: { bronze: 28, silver: 21, gold: 18.5 },
      createMind: inAHurry,
    },
  ),

  inEscape(
    { place: 'street', barrels: 16, opening: { frail: 50 }, mix: { frail: 420 } },
    {
      id: 'powder-keg',
      name: 'Powder Keg',
      objective: 'Lure the dead to the barrels. Only those that you blow up count.',
      seconds: 35,
      label: 'Blown up',
      countOf: killsBy('barrel'),
      medals: { bronze: 70, silver: 140, gold: 175 },
      createMind: herding,
    },
  ),

  inEscape(
    {
      place: 'market',
      tasks: [{ type: 'hunt', kind: 'screamer', count: MARKED }],
      survivor: 'ranger',
      gun: ['sniper', 1],
      perks: ['railSlugs', 'bigHeart'],
      opening: { normal: 8, riot: 3 },
      mix: { normal: 60, riot: 14 },
    },
    {
      id: 'head-hunter',
      name: 'Head Hunter',
      objective: 'Kill five marked screamers. Your sniper shoots through shelves.',
      seconds: 50,
      label: 'Marked',
      countOf: ({ task }) => task?.done ?? 0,
      target: MARKED,
      medals: { bronze: 25, silver: 16, gold: 13 },
      createMind: inAHurry,
    },
  ),

  inEscape(
    {
      place: 'street',
      survivor: 'mechanic',
      perks: ['sawBlade', 'looseChange'],
      opening: { normal: 20, strong: 4 },
      mix: { normal: 170, runner: 18, strong: 10 },
    },
    {
      id: 'pay-day',
      name: 'Pay Day',
      objective: 'Your machines do the killing. Pick up the cash before it fades.',
      seconds: 30,
      label: 'Dollars',
      countOf: ({ player }) => player.stats.earned,
      medals: { bronze: 55, silver: 85, gold: 105 },
    },
  ),

  inEscape(
    {
      place: 'underground',
      tasks: [{ type: 'boss', kind: 'conductor' }],
      gun: ['laser', 0],
      perks: ['arcRounds'],
      opening: { normal: 6, frail: 6 },
      mix: { normal: 90, frail: 160 },
    },
    {
      id: 'mind-the-gap',
      name: 'Mind the Gap',
      objective: 'Make kills between the ghost trains. One hit, and it is over.',
      seconds: 35,
      label: 'Kills',
      countOf: kills,
      hasFailed: ({ player }) => player.stats.livesLost > 0,
      medals: { bronze: 25, silver: 100, gold: 145 },
    },
  ),

  inEscape(
    {
      place: 'rooftop',
      perks: ['hotHeels', 'partingGift', 'thunderclap', 'acrobat', 'acrobat'],
      opening: { frail: 40 },
      mix: { frail: 850 },
    },
    {
      id: 'hot-heels',
      name: 'Hot Heels',
      objective: 'Your roll leaves fire, mines and lightning. Only their kills count.',
      seconds: 30,
      label: 'Kills',
      countOf: killsBy('hotHeels', 'partingGift', 'thunderclap'),
      medals: { bronze: 220, silver: 350, gold: 405 },
      createMind: tumbling,
    },
  ),
];
