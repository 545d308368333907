import { pictured, someScenes } from './cast';
import { stage } from './stage';

// prettier-ignore
const FOES = [
  { Name: 'The Warden', Resource: 'warden', Tell: 'He plants his back foot.', Feint: 'He whirls his staff.' },
  { Name: 'The Boiler', Resource: 'boiler', Tell: 'Its needle creeps into the red.', Feint: 'Its lid rattles.' },
  { Name: 'The Rust Hound', Resource: 'hound', Tell: 'Its tail stops dead.', Feint: 'It shows its teeth.' },
  { Name: 'The Great Moth', Resource: 'moth', Tell: 'Its wings go still.', Feint: 'It beats up a dust.' },
];

export const DUEL = stage({
  id: 'duel',
  name: 'Read the Tell',
  objective: 'Do all the harm you can. Guard when it draws back, then strike.',
  seconds: 45,
  label: 'Harm',
  countOf({ adventure, journey }) {
    const foe = adventure.creature(1);
    return foe.energy - journey.energyOf(foe);
  },
  hasFailed: ({ phase }) => phase.name === 'fallen',
  medals: { bronze: 40, silver: 68, gold: 86 },
  opening: { verb: 'attack' },
  thought: {},

  sketch: (random) => ({
    scenes: someScenes(random, 1),
    objects: [
      { ...pictured('Axe'), Place: 0, Strength: 6 },
      ...['Bun', 'Plum'].map((name) => ({ ...pictured(name), Place: 0, Appearance: 'food' })),
    ],
    creatures: [{ ...random.pick(FOES), Place: 1, Energy: 150, Strength: 3, Attack: 1 }],
    finish: { scene: 1, conditions: ['dead creature 1'] },
  }),
});
