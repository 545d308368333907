import { Campaign } from './Campaign';
import { createNinjaRules } from './rules';

const texts = import.meta.glob<string>('./*.txt', {
  base: '../../../assets/maps',
  eager: true,
  query: '?raw',
  import: 'default',
});

export const campaign = new Campaign((id) => texts[`./${id}.txt`] ?? '');

export const ninjaRules = createNinjaRules(campaign);
