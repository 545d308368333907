import { pictured, someFolk, someScenes, someThings } from './cast';
import { openGrid } from './layouts';
import { allSolved, solvedIn, stage } from './stage';

/** One page of the Give menu. */
const OWNERS = 12;

export const LOST_PROPERTY = stage({
  id: 'lost-property',
  name: 'Lost Property',
  objective: 'Go east. Talk to each owner, and Give what the riddle means.',
  seconds: 60,
  label: 'Returned',
  countOf: solvedIn,
  medals: { bronze: 5, silver: 9, gold: 11 },
  opening: { verb: 'talk' },
  thought: { give: 2.2 },

  sketch(random) {
    const things = someThings(random, OWNERS);
    const lost = random.shuffled(things.map(({ riddle }, index) => ({ Answer: riddle, Get: index + 1 })));
    const creatures = someFolk(random, OWNERS).map((one, index) => ({
      ...one,
      ...lost[index],
      Place: index + 1,
    }));
    return {
      scenes: openGrid(someScenes(random, OWNERS), OWNERS),
      objects: things.map(({ name }) => ({ ...pictured(name), Place: 0 })),
      creatures,
      lines: lost.map(({ Answer }, index) => ({
        Who: `creature ${index + 1}`,
        When: 'give',
        Text: `No. ${Answer}`,
      })),
      finish: { scene: OWNERS, conditions: allSolved('creature', creatures) },
    };
  },
});
