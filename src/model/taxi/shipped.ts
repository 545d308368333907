import { rulesWithTurns } from '../core/turns/rulesWithTurns';
import { builtInRoutes } from './routes/builtInRoutes';
import { createTaxiRules } from './rules';
import { TAXI_TURNS } from './turns';

const texts = import.meta.glob<string>('./*/*.csv', {
  base: '../../../assets/routes',
  eager: true,
  query: '?raw',
  import: 'default',
});

export const ROUTES = builtInRoutes((path) => texts[`./${path}`] ?? '');

export const taxiRules = rulesWithTurns(createTaxiRules(ROUTES[0].level), TAXI_TURNS);
