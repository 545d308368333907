import type { Random } from '../../core/Random';
import { someFolk, someThings } from './cast';
import { hasSlipped, quiz, type Question } from './quiz';
import { solvedIn, stage } from './stage';

const CASES = 16;
const SIDES = ['W', 'N', 'E'];
/** By the number of liars, from 1. */
const RULES = ['Just one is lying.', 'Just one tells the truth.'];

export const WHODUNNIT = stage({
  id: 'whodunnit',
  name: 'Whodunnit',
  objective: 'Work out the thief from who is lying. One wrong name ends it.',
  seconds: 60,
  label: 'Thieves',
  countOf: solvedIn,
  hasFailed: hasSlipped,
  medals: { bronze: 3, silver: 5, gold: 7 },
  thought: { reply: 7 },

  sketch(random) {
    const suspects = someFolk(random, SIDES.length).map((one, index) => ({
      ...one,
      Place: 1,
      Where: SIDES[index] ?? '',
    }));
    const names = suspects.map(({ Name }) => Name);
    const cases = someThings(random, CASES).map(({ name }) => [caseOf(name, names, random)]);
    return quiz(
      { Name: 'The Night Market', Sky: 'lamplight', AtNorth: 'houses', AtEast: 'stall', AtWest: 'lamp' },
      suspects,
      cases,
    );
  },
});

/** Draws statements until they fit just one thief. */
function caseOf(loot: string, suspects: readonly string[], random: Random): Question {
  for (;;) {
    const liars = random.integer(1, RULES.length);
    const statements = suspects.map((speaker) => {
      const about = random.pick(suspects);
      return { speaker, about, accuses: about !== speaker && random.chance(0.5) };
    });
    const [thief, rival] = suspects.filter(
      (one) => statements.filter(({ about, accuses }) => accuses !== (about === one)).length === liars,
    );
    if (thief === undefined || rival !== undefined) continue;

    const said = statements.map(({ speaker, about, accuses }) => {
      const whom = about === speaker ? 'me' : about.replace('The', 'the');
      return `${speaker.replace('The ', '')}: "${accuses ? 'It was' : 'Not'} ${whom}."`;
    });
    return {
      text: `Who took the ${loot.toLowerCase()}? ${RULES[liars - 1]} ${said.join(' ')}`,
      replies: suspects,
      right: thief,
    };
  }
}
