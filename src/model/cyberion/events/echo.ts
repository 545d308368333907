import { hasSlipped, quiz } from './quiz';
import { solvedIn, stage } from './stage';

const SOUNDS = ['Tink', 'Bong', 'Plop', 'Hush'];
const TUNE_LENGTHS = [3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8];

export const ECHO = stage({
  id: 'echo',
  name: 'Echo',
  objective: 'Say each tune back from memory. One wrong sound ends it.',
  seconds: 45,
  label: 'Sounds',
  countOf: solvedIn,
  hasFailed: hasSlipped,
  medals: { bronze: 12, silver: 28, gold: 40 },
  thought: { reply: 0.8 },

  sketch(random) {
    const rounds = TUNE_LENGTHS.map((length) => {
      const tune = Array.from({ length }, () => random.pick(SOUNDS));
      return tune.map((right, index) => ({
        text: index === 0 ? `${tune.join(', ')}.` : `${index} of ${length}.`,
        replies: SOUNDS,
        right,
      }));
    });
    const scene = { Name: 'The Falls', Sky: 'snow', AtNorth: 'falls', AtEast: 'pines' };
    return quiz(scene, [{ Name: 'The Echo', Resource: 'echo', Place: 1 }], rounds);
  },
});
