import type { Rect } from '../model/core/geometry';

/** Screens are laid out on this, and it is scaled to fit the window. */
export const STAGE: Rect = { x: 0, y: 0, width: 960, height: 540 };

/** What text is written on. */
export const SURFACES = {
  night: '#0b0a1a',
  panel: '#14132d',
  stripe: '#1c1b3d',
  control: '#26244f',
  hover: '#37346e',
} as const;

/** Each reads at 4.5:1 or more on every surface. */
export const INKS = {
  bright: '#f2f0ff',
  quiet: '#b4b1de',
  gold: '#ffd75e',
  bronze: '#f5b083',
  good: '#86f0a8',
  warning: '#ff9d94',
} as const;

export const EDGE = '#4a468a';

export type Face = 'arcade' | 'prose';

/** Other scripts fall back to the window's standard font. Naming a fallback here would look it up for every size. */
const FAMILIES: Readonly<Record<Face, string>> = {
  arcade: '"Press Start 2P"',
  prose: '"Chakra Petch"',
};

export function fontOf(face: Face, size: number): string {
  return `${face === 'prose' ? 500 : 400} ${size}px ${FAMILIES[face]}`;
}

/** A canvas does not wait for a font, so the screens must. Other alphabets load when they are first drawn. */
export async function loadFonts(): Promise<void> {
  await Promise.all([fontOf('arcade', 8), fontOf('prose', 8)].map((font) => document.fonts.load(font, 'A')));
}
