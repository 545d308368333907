import { MEDALS, type Medal } from './kinds';

/** The best medal won on a route, from the bests that the rules' `bestsOf` has added to. */
export function medalHeld(bests: Readonly<Record<string, number>>, route: string): Medal | null {
  return MEDALS[(bests[route] ?? 0) - 1] ?? null;
}
