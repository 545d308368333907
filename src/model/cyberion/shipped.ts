import { AdventureReader } from './files/AdventureReader';
import { createCyberionRules } from './rules';

const tables = import.meta.glob<string>('./*.csv', {
  base: '../../../assets/adventures/silent-planet',
  eager: true,
  query: '?raw',
  import: 'default',
});

/** They belong to the story, which a run holds whole. */
const moments = import.meta.glob<string>('./moment/*.png', {
  base: '../../../assets/adventures/silent-planet',
  eager: true,
  query: '?inline',
  import: 'default',
});

/** Only their names: the pictures themselves are the view's. */
const builtInPictures = Object.keys(
  import.meta.glob('./*/*.png', { base: '../../../assets/adventures/pictures' }),
);

const pathOf = (file: string): string => file.slice('./'.length, -'.png'.length);

export const adventureReader = new AdventureReader(builtInPictures.map(pathOf));

export const cyberionRules = createCyberionRules({
  title: 'The Silent Planet',
  tables: {
    Scene: tables['./scene.csv'] ?? '',
    Object: tables['./object.csv'] ?? '',
    Creature: tables['./creature.csv'] ?? '',
    Line: tables['./line.csv'],
  },
  pictures: Object.fromEntries(
    Object.entries(moments).map(([file, url]) => [pathOf(file).toLowerCase(), url]),
  ),
  reader: adventureReader,
});
