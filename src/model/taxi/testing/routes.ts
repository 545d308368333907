import fs from 'node:fs';
import path from 'node:path';
import { builtInRoutes } from '../routes/builtInRoutes';
import { createTaxiRules } from '../rules';

const ROUTES_FOLDER = path.resolve(import.meta.dirname, '../../../../assets/routes');

export const ROUTES = builtInRoutes((file) => fs.readFileSync(path.join(ROUTES_FOLDER, file), 'utf8'));

export const taxiRules = createTaxiRules(ROUTES[0].level);
