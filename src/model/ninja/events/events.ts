import type { PentathlonEvent } from '../../core/PentathlonEvent';
import { TICKS_PER_SECOND } from '../../core/time';
import { courseOf } from '../Course';
import { ExamMind } from '../minds/ExamMind';
import { ScrollRunner } from '../minds/ScrollRunner';
import { termsOf } from '../modes';
import type { NinjaInput } from '../NinjaInput';
import { NinjaWorld } from '../NinjaWorld';
import { PARTIES } from '../tuning';
import { levelOf, type Yard } from './Yard';
import { COURT, CROWD, GARDEN, GATES, ISLES, ROUND_UP, SHRINE, WARREN } from './yards';

type Event = PentathlonEvent<NinjaWorld, NinjaInput>;

const BY_DAY = { mode: 'campaign', rulesVersion: 2 };
const BY_NIGHT = { mode: 'shadow', rulesVersion: 1 };

const catchesOf = ({ attempt }: NinjaWorld): number => attempt.catches;
const isCaught = ({ phase }: NinjaWorld): boolean => phase.name === 'failed';
const isNoticed = (world: NinjaWorld): boolean => isCaught(world) || world.attempt.alarms > 0;

/** The hunt is under way from the first tick. */
function on(yard: Yard): Pick<Event, 'levelFor' | 'createWorld'> {
  return {
    levelFor: (seed) => levelOf(yard, seed),
    createWorld(setup) {
      const terms = termsOf(setup);
      const world = new NinjaWorld(courseOf(setup, 1, terms.mode), setup.seed, PARTIES[1], terms);
      world.startHunt();
      return world;
    },
  };
}

/** A race to so many catches. Between two, it goes by how much is left of a walk that is at most `legSteps` long. */
function raceTo(target: number, legSteps: number): Pick<Event, 'target' | 'countOf' | 'progressOf'> {
  return {
    target,
    countOf: catchesOf,
    progressOf({ attempt, village: { player, targets, duellist }, currentLevel: { finder } }) {
      const quarry = new Set((duellist === undefined ? targets : [duellist]).map(({ cell }) => cell));
      const steps = finder.nearestOf(quarry, player.cell)?.steps ?? legSteps;
      return (attempt.catches + Math.max(0, 1 - steps / legSteps)) / target;
    },
  };
}

export const EVENTS: readonly Event[] = [
  {
    id: 'garden',
    name: 'Moonlit Garden',
    objective: 'Cross the garden to the sleeper, with nobody shouting.',
    seconds: 50,
    label: 'Sleeper',
    medals: { bronze: 30, silver: 18, gold: 15 },
    ...BY_NIGHT,
    ...on(GARDEN),
    ...raceTo(1, 76),
    hasFailed: isNoticed,
  },
  {
    id: 'round-up',
    name: 'Round-Up',
    objective: 'Catch all the copies that you can before Yoru catches you.',
    seconds: 30,
    label: 'Copies',
    medals: { bronze: 12, silver: 22, gold: 27 },
    ...BY_DAY,
    ...on(ROUND_UP),
    countOf: catchesOf,
    hasFailed: isCaught,
  },
  {
    id: 'gates',
    name: 'Three Gates',
    objective: 'Lure three crows from their gates, and catch the sleepers behind.',
    seconds: 60,
    label: 'Sleepers',
    medals: { bronze: 40, silver: 22, gold: 20 },
    ...BY_NIGHT,
    ...on(GATES),
    ...raceTo(3, 20),
  },
  {
    id: 'crowd',
    name: 'Too Many Yorus',
    objective: 'Stay free for as long as you can while the gates fill the yard.',
    seconds: 45,
    label: 'Seconds free',
    medals: { bronze: 13, silver: 24, gold: 32 },
    ...BY_DAY,
    ...on(CROWD),
    countOf: ({ attempt }) => Math.floor(attempt.ticks / TICKS_PER_SECOND),
    hasFailed: isCaught,
  },
  {
    id: 'tables',
    name: 'Tables Turned',
    objective: 'Open the scrolls, and dispel seven trackers with a touch.',
    seconds: 45,
    label: 'Trackers',
    medals: { bronze: 30, silver: 16, gold: 12 },
    ...BY_NIGHT,
    ...on(SHRINE),
    target: 7,
    countOf: ({ attempt }) => attempt.dispelled,
    createMind: () => new ExamMind(0, new ScrollRunner()),
  },
  {
    id: 'tiptoe',
    name: 'Tiptoe',
    objective: 'Catch sleepers among the hares until one of them shouts.',
    seconds: 25,
    label: 'Sleepers',
    medals: { bronze: 10, silver: 20, gold: 26 },
    ...BY_NIGHT,
    ...on(WARREN),
    countOf: catchesOf,
    hasFailed: isNoticed,
  },
  {
    id: 'isles',
    name: 'Island Race',
    objective: 'Take all the sleepers that you can before Yoru does, unseen.',
    seconds: 30,
    label: 'Sleepers',
    medals: { bronze: 3, silver: 9, gold: 12 },
    ...BY_NIGHT,
    ...on(ISLES),
    countOf: catchesOf,
    hasFailed: isNoticed,
  },
  {
    id: 'duel',
    name: 'Four Touches',
    objective: 'Touch Yoru off his guard, once in each of his four masks.',
    seconds: 60,
    label: 'Touches',
    medals: { bronze: 35, silver: 19, gold: 14 },
    ...BY_NIGHT,
    ...on(COURT),
    ...raceTo(4, 18),
  },
];
