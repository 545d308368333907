import { rulesWithMode } from '../core/rulesWithMode';
import { rulesWithTurns } from '../core/turns/rulesWithTurns';
import { careerRules } from './career/rules';
import { CAREER_EVENTS } from './events/careerEvents';
import { CLOUDBURST } from './events/cloudburst';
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

const rules = rulesWithTurns(rulesWithMode(createTaxiRules(ROUTES[0].level), careerRules), TAXI_TURNS);

export const taxiRules: typeof rules = { ...rules, pentathlonEvents: [...CAREER_EVENTS, CLOUDBURST] };
