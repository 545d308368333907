/** Cyberion's own palette for everything that is not scenery. */
export const COLOURS = {
  night: '#171D37',
  abyss: '#010C18',
  line: '#505D85',
  slate: '#67779C',
  mist: '#9AB0C8',
  gold: '#E7DC93',
  brass: '#D5C980',
  paper: '#F1F1F0',
  white: '#FFFFFF',
  black: '#000000',
  glass: '#A8E6F0',
  hurt: '#FF8F8A',
} as const;
