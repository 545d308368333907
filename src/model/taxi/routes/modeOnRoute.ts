import type { ModeRules } from '../modes';
import type { Route } from './Route';

/** A route may have its own target and time, which count in a mode that has a target. */
export function modeOnRoute(mode: ModeRules, { terms }: Route): ModeRules {
  if (mode.targetCents === null) return mode;
  const { targetCents = mode.targetCents, startFrames = mode.startFrames } = terms;
  return { ...mode, targetCents, startFrames };
}
