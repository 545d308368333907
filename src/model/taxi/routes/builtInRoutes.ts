import type { LevelData } from '../../core/GameRules';
import { readObjects } from './readObjects';
import { readWeather } from './readWeather';
import type { RoutePlan, Setting } from './RoutePlan';

export interface BuiltInRoute extends Setting {
  /** Also its folder in assets/routes/. */
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly level: LevelData;
}

type Entry = Omit<BuiltInRoute, 'level'>;

const FIRST: Entry = {
  id: 'neon-mile',
  name: 'Neon Mile',
  blurb: 'Easy money downtown. Nearly everyone gets out on the side that they got in.',
  scenery: 'downtown',
  goldSeconds: 40,
};

const LATER: readonly Entry[] = [
  {
    id: 'old-town',
    name: 'Old Town',
    blurb: 'Short hops and thin fares. The coins make the difference.',
    scenery: 'oldTown',
    goldSeconds: 34,
  },
  {
    id: 'park-drive',
    name: 'Park Drive',
    blurb: 'People wait in pairs, one on each side. Read the fares and choose.',
    scenery: 'park',
    goldSeconds: 30,
  },
  {
    id: 'harbour-road',
    name: 'Harbour Road',
    blurb: 'Most trips cross all three lanes. Mind what is coming from behind.',
    scenery: 'harbour',
    goldSeconds: 26,
  },
  {
    id: 'storm-bridge',
    name: 'Storm Bridge',
    blurb: 'Long gaps, hard rain and hardly a shield. Every fare counts.',
    scenery: 'bridge',
    goldSeconds: 22,
  },
];

const SEEDED: Entry = {
  id: 'mystery-tour',
  name: 'Mystery Tour',
  blurb: 'A new road through every district, each time that you drive it.',
  scenery: 'tour',
  goldSeconds: 36,
};

/** From the easiest to the hardest, and last the one made from the seed. `textOf` reads a file under assets/routes/. */
export function builtInRoutes(textOf: (path: string) => string): readonly [BuiltInRoute, ...BuiltInRoute[]] {
  const build = (entry: Entry): BuiltInRoute => {
    const { id, name, scenery, goldSeconds } = entry;
    const file = (base: string): { name: string; text: string } => ({
      name: base,
      text: textOf(`${id}/${base}`),
    });
    const layout =
      entry === SEEDED
        ? null
        : {
            ...readObjects(file('gameObjects.csv'), []).road,
            showers: readWeather(file('gameWeather.csv'), []).showers,
          };
    const content: RoutePlan = { id, scenery, goldSeconds, layout };
    // The first route's scores are the mode's own table.
    return { ...entry, level: { key: entry === FIRST ? null : id, name, content } };
  };
  return [build(FIRST), ...[...LATER, SEEDED].map(build)];
}
