import { pictured, someFolk, someScenes } from './cast';
import { openGrid } from './layouts';
import { allSolved, solvedIn, stage } from './stage';

const ORDERS = 3;
/** The parts of this many more are in the way. */
const DECOYS = 2;

// prettier-ignore
const RECIPES = [
  { parts: ['Sock', 'Shears'], Name: 'Snippets', Resource: 'snippets', wish: 'Something knitted, in bite-sized pieces.' },
  { parts: ['Magnet', 'Wire'], Name: 'Dangler', Resource: 'dangler', wish: 'My key is down a drain, out of reach.' },
  { parts: ['Ice', 'Lantern'], Name: 'Lens', Resource: 'lens', wish: 'Something clear, with its corners melted off.' },
  { parts: ['Tin', 'Crowbar'], Name: 'Sardine', Resource: 'sardine', wish: 'A small fish, and not shut in.' },
  { parts: ['Page', 'Chalk'], Name: 'Story', Resource: 'story', wish: 'Something to read, freshly written.' },
  { parts: ['Rope', 'Axe'], Name: 'Grapnel', Resource: 'grapnel', wish: 'Something to throw up a cliff, and climb.' },
  { parts: ['Teacup', 'Berry'], Name: 'Cordial', Resource: 'teacup', wish: 'Something fruity to sip.' },
  { parts: ['Bun', 'Sugar'], Name: 'Cake', Resource: 'bun', wish: 'Something baked, and sweeter than it is.' },
] as const;

export const MAKE_DO = stage({
  id: 'make-do',
  name: 'Make Do',
  objective: 'Use one thing on another to make what each of three wants.',
  seconds: 60,
  label: 'Made and given',
  countOf: solvedIn,
  target: ORDERS,
  medals: { bronze: 50, silver: 31, gold: 22 },
  opening: { verb: 'talk' },
  thought: { use: 4.5, give: 1.2 },

  sketch(random) {
    const recipes = random.shuffled(RECIPES).slice(0, ORDERS + DECOYS);
    const products = recipes.map(({ Name, Resource }) => ({ Name, Resource }));
    const stock = random.shuffled(recipes.flatMap(({ parts }) => parts));
    const creatures = someFolk(random, ORDERS).map((one, index) => ({
      ...one,
      Place: index + 1,
      Get: index + 1,
      Answer: recipes[index]?.wish ?? '',
    }));
    return {
      scenes: openGrid(someScenes(random, ORDERS), ORDERS),
      objects: [...products, ...stock.map((name) => ({ ...pictured(name), Place: 0 }))],
      creatures,
      lines: recipes.map(({ parts, Name }) => ({
        Who: parts[0],
        When: 'use',
        With: parts[1],
        Take: parts.join(),
        Give: Name,
      })),
      finish: { scene: ORDERS, conditions: allSolved('creature', creatures) },
    };
  },
});
