/** In the order of their codes, from 0. */
export const DECORATIONS = [
  'flowers',
  'tallGrass',
  'petals',
  'steppingStones',
  'mushrooms',
  'pebbles',
  'lantern',
  'leaves',
  'puddle',
  'paving',
  'planks',
  'rakedSand',
] as const;

export const LANTERN_CODE = DECORATIONS.indexOf('lantern');

/** From this code on, a decoration covers its whole cell. */
export const FIRST_SURFACE_CODE = DECORATIONS.indexOf('paving');
