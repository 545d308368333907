// The places, people and things that the events draw from. Stored results depend on their order and their words.
import type { Random } from '../../core/Random';
import type { Cells } from './stage';

// prettier-ignore
const REGIONS = [
  { Sky: 'dusk', sides: ['rocks', 'boat', 'huts'], sights: ['Lighthouse', 'Kiln', 'Wreck', 'Arch', 'Nets', 'Jetty', 'Ribs', 'Signpost'] },
  { Sky: 'rain', sides: ['oak', 'willow', 'peartree'], sights: ['Mill', 'Spring', 'Bridge', 'Fold', 'Toadstools', 'Landing', 'Cottage', 'Willow'] },
  { Sky: 'dust', sides: ['pylon', 'gears', 'signal'], sights: ['Engine', 'Foundry', 'Tram', 'Workshop', 'Colossus', 'Viaduct', 'Gears', 'Grating'] },
  { Sky: 'lamplight', sides: ['lamp', 'houses', 'stall'], sights: ['Opera', 'Baths', 'Library', 'School', 'Statue', 'Gate', 'Stair', 'Shelves'] },
  { Sky: 'snow', sides: ['pines', 'cairn'], sights: ['Belfry', 'Hut', 'Falls', 'Cliff', 'Observatory', 'Cairn', 'Chair', 'Pines'] },
] as const;

// prettier-ignore
const FOLK = [
  'Cat', 'Crab', 'Gull', 'Heron', 'Frog', 'Snail', 'Spider', 'Mole', 'Owl', 'Fox', 'Yak', 'Keeper', 'Diva', 'Child',
];

/** Each with a riddle whose answer it is. */
const THINGS = [
  ['Boot', 'It has a tongue, and never says a word.'],
  ['Teacup', 'I lift it by the ear, every afternoon.'],
  ['Umbrella', 'It goes up when something else comes down.'],
  ['Key', 'One turn of it, and I am home.'],
  ['Lantern', 'At night it shows me my feet.'],
  ['Oar', 'I pull on it, and go backward.'],
  ['Book', 'It has a spine and leaves.'],
  ['Magnet', 'It is very attractive, to some.'],
  ['Chalk', 'The more it says, the shorter it gets.'],
  ['Shears', 'Its halves meet only to part things.'],
  ['Rope', 'I would be at the end of it, if I had it.'],
  ['Cushion', 'It is at its best when it is sat on.'],
  ['Pear', 'There is one of it, and it sounds like two.'],
  ['Ice', 'Keep it warm, and it runs away.'],
  ['Marble', 'They say that I have lost mine. It was only one.'],
  ['Letter', 'It comes a long way, and speaks when it is opened.'],
  ['Cog', 'It is all teeth, and never eats.'],
  ['Sardine', 'It went to school, and ended up in a tin.'],
] as const;

/** Names that are also built-in pictures. */
export function pictured(name: string): { readonly Name: string; readonly Resource: string } {
  return { Name: name, Resource: name.toLowerCase() };
}

export function someFolk(
  random: Random,
  count: number,
): { readonly Name: string; readonly Resource: string }[] {
  return random
    .shuffled(FOLK)
    .slice(0, count)
    .map((name) => ({ ...pictured(name), Name: `The ${name}` }));
}

export function someThings(
  random: Random,
  count: number,
): { readonly name: string; readonly riddle: string }[] {
  return random
    .shuffled(THINGS)
    .slice(0, count)
    .map(([name, riddle]) => ({ name, riddle }));
}

/** Of one region while its sights last, and then of another. No two neighbours in the list look alike. */
export function someScenes(random: Random, count: number): Cells<'Scene'>[] {
  const scenes = random.shuffled(REGIONS).flatMap(({ Sky, sides, sights }) =>
    random.shuffled(sights).map((sight) => ({
      Name: `The ${sight}`,
      Sky,
      AtNorth: sight,
      AtWest: random.pick(sides),
      AtEast: random.pick(sides),
    })),
  );
  return scenes.slice(0, count);
}
