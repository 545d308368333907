import { PALETTE, type ColourName } from '../../src/view/core/palette';

/** The character of a pixel with nothing in it. */
export const CLEAR = '.';

/** Greys count up from dark to light. In the other ramps a capital is mostly the darker neighbour. */
const LETTERS: Record<ColourName, string> = {
  ink: '0',
  night: '1',
  dusk: '2',
  slate: '3',
  steel: '4',
  silver: '5',
  mist: '6',
  white: '7',
  maroon: 'm',
  crimson: 'R',
  red: 'r',
  orange: 'o',
  gold: 'y',
  cream: 'w',
  umber: 'U',
  brown: 'u',
  clay: 'T',
  tan: 't',
  peach: 's',
  pine: 'F',
  forest: 'G',
  green: 'g',
  lime: 'l',
  lagoon: 'E',
  teal: 'e',
  navy: 'N',
  cobalt: 'B',
  blue: 'b',
  cyan: 'c',
  ice: 'i',
  plum: 'V',
  violet: 'P',
  purple: 'p',
  magenta: 'K',
  pink: 'k',
};

/** The colour that each character stands for, until a source says otherwise. */
export function sharedLegend(): Map<string, string> {
  const names = Object.keys(LETTERS) as ColourName[];
  return new Map(names.map((name) => [LETTERS[name], PALETTE[name]]));
}
