import { builtInRoutes } from './routes/builtInRoutes';
import { createTaxiRules } from './rules';

const texts = import.meta.glob<string>('./*/*.csv', {
  base: '../../../assets/routes',
  eager: true,
  query: '?raw',
  import: 'default',
});

export const ROUTES = builtInRoutes((path) => texts[`./${path}`] ?? '');

export const taxiRules = createTaxiRules(ROUTES[0].level);
