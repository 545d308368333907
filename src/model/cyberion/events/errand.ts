import { pictured, someFolk, someScenes, someThings } from './cast';
import { openGrid } from './layouts';
import { allSolved, solvedIn, stage } from './stage';

const TRADES = 4;

export const ERRAND = stage({
  id: 'errand',
  name: 'The Errand',
  objective: 'Six scenes, one chain of four trades. Remember who wants what.',
  seconds: 60,
  label: 'Trades',
  countOf: solvedIn,
  target: TRADES,
  medals: { bronze: 50, silver: 30, gold: 22 },
  thought: { walk: 0.1, give: 0.8 },

  sketch(random) {
    const [firstPlace = 0, ...homes] = random.shuffled([2, 3, 4, 5, 6]);
    const names = someThings(random, TRADES).map(({ name }) => name);
    const creatures = someFolk(random, TRADES).map((one, index) => {
      const offer = names[index + 1];
      return {
        ...one,
        Place: homes[index] ?? 0,
        Get: index + 1,
        Give: offer === undefined ? 0 : index + 2,
        Answer: offer === undefined ? `I want the ${names[index]}.` : `My ${offer} for the ${names[index]}.`,
      };
    });
    return {
      scenes: openGrid(someScenes(random, 6), 3),
      objects: names.map((name, index) => ({ ...pictured(name), Place: index === 0 ? firstPlace : '' })),
      creatures,
      finish: { scene: 1, conditions: allSolved('creature', creatures) },
    };
  },
});
