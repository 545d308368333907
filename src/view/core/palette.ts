/** The colours that the games share. Each ramp runs from a cool shadow to a warm light. */
export const PALETTE = {
  ink: '#0b0a1a',
  night: '#1a1833',
  dusk: '#2c2d4f',
  slate: '#474d72',
  steel: '#6f7b9d',
  silver: '#a3b1c9',
  mist: '#d5e0ec',
  white: '#fffdf5',

  maroon: '#4a1230',
  crimson: '#9c2040',
  red: '#e63e4a',
  orange: '#f7833a',
  gold: '#ffc447',
  cream: '#fff1a8',

  umber: '#38232a',
  brown: '#6b3f33',
  clay: '#a8683f',
  tan: '#dba36e',
  peach: '#f8d5ae',

  pine: '#12333a',
  forest: '#1d6b4a',
  green: '#3fae52',
  lime: '#a6e35b',

  lagoon: '#14707e',
  teal: '#27c4ab',

  navy: '#16245e',
  cobalt: '#264bbd',
  blue: '#3a8af2',
  cyan: '#5fd6f7',
  ice: '#c2f9ff',

  plum: '#2e1650',
  violet: '#612b9c',
  purple: '#a452e0',
  magenta: '#dd449e',
  pink: '#ff97c8',
} as const;

export type ColourName = keyof typeof PALETTE;
