import { counterRules } from '../../core/testing/counterRules';

const base = { mode: 'up', rulesVersion: 1, seconds: 20, label: 'Count', countOf: (world) => world.score };

/** At 1 a tick this makes 1200, which is silver. */
export const TALLY = {
  ...base,
  id: 'tally',
  name: 'Tally',
  objective: 'Count high.',
  medals: { bronze: 600, silver: 1200, gold: 2400 },
};

/** At 1 a tick this takes 5 s, which is silver. */
export const DASH = {
  ...base,
  id: 'dash',
  name: 'Dash',
  objective: 'Count to 300.',
  target: 300,
  medals: { bronze: 10, silver: 5, gold: 2 },
};

/** The counter under another name, with events and a ghost that is as far along as it has counted. */
export const sprinter = (id: string, pentathlonEvents: any[] = [TALLY, DASH]): any => ({
  ...counterRules,
  id,
  title: id.toUpperCase(),
  pentathlonEvents,
  whereaboutsOf: ({ score }) => ({ x: score, y: 0, place: 0, pose: 0 }),
});
