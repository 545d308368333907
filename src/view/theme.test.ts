import { expect, test } from 'vitest';
import { INKS, SURFACES } from './theme';
import { contrastOf } from './testing/contrastOf';

test.each(Object.entries(INKS))('%s text has a contrast of 4.5:1 or more on every surface', (_name, ink) => {
  for (const surface of Object.values(SURFACES)) expect(contrastOf(ink, surface)).toBeGreaterThanOrEqual(4.5);
});
