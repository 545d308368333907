import { expect, test } from 'vitest';
import { GalagaWorld } from '../GalagaWorld';
import { ARCADE_STAGES, meet, MOTHERSHIP_KINDS, safeSpots, voyageDuel, wearDown } from '../testing/duels';

const ROW = Array.from({ length: 105 }, (_, index) => 8 + 2 * index);

test.each([
  ...MOTHERSHIP_KINDS.map((kind) => [`Voyage's ${kind}`, () => voyageDuel(kind)] as const),
  ...Object.entries(ARCADE_STAGES).map(
    ([kind, stage]) => [`Arcade's ${kind}`, () => meet(new GalagaWorld(1, 'arcade', stage))] as const,
  ),
])('%s reaches every place on the row, in each phase', (_, begin) => {
  const { world, mothership } = begin();
  const spots = [1, 2, 3].map((phase) => {
    wearDown(world, mothership, () => mothership.phase >= phase);
    return safeSpots(world, ROW);
  });
  expect(spots).toEqual([[], [], []]);
});
