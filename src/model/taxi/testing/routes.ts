import fs from 'node:fs';
import path from 'node:path';
import type { LevelData } from '../../core/GameRules';
import { rulesWithMode } from '../../core/rulesWithMode';
import { Run } from '../../core/Run';
import { careerRules } from '../career/rules';
import { builtInRoutes } from '../routes/builtInRoutes';
import { createTaxiRules } from '../rules';
import type { TaxiWorld } from '../TaxiWorld';
import { FULL_HEALTH } from '../tuning';

const ROUTES_FOLDER = path.resolve(import.meta.dirname, '../../../../assets/routes');

export const ROUTES = builtInRoutes((file) => fs.readFileSync(path.join(ROUTES_FOLDER, file), 'utf8'));

export const taxiRules = createTaxiRules(ROUTES[0].level);

export const taxiRulesWithCareer = rulesWithMode(taxiRules, careerRules);

/** A shift on that route, or with none Overtime, played to its end. */
export function played(level: LevelData | null, seed: number, pilot = taxiRules.createAutopilot()) {
  const { world } = Run.start(taxiRules, {
    seed,
    mode: level === null ? 'overtime' : 'shift',
    level,
    ranked: true,
  });
  while (world.outcome === 'playing') world.step(pilot.decide(world as TaxiWorld));
  return world as TaxiWorld;
}

/** Whether a taxi that holds one line for the whole of Overtime's first clock is hit. */
export function isHitInOvertime(x: number, seed: number, rulesVersion?: number) {
  const world = Run.start(taxiRules, { seed, mode: 'overtime', level: null, ranked: true, rulesVersion })
    .world as TaxiWorld;
  const { taxi } = world.street;
  taxi.x = x;
  while (world.outcome === 'playing' && taxi.health === FULL_HEALTH) world.step({ x: 0, y: -1 });
  return taxi.health < FULL_HEALTH;
}
