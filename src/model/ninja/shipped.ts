import { Campaign, SHADOW_IDS } from './Campaign';
import { createNinjaRules } from './rules';

const texts = import.meta.glob<string>('./**/*.txt', {
  base: '../../../assets/maps',
  eager: true,
  query: '?raw',
  import: 'default',
});

const textOf = (id: string): string => texts[`./${id}.txt`] ?? '';

export const campaign = new Campaign(textOf);
export const shadow = new Campaign(textOf, 'Shadow', SHADOW_IDS);

export const ninjaRules = createNinjaRules(campaign, shadow);
