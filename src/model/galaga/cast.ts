import type { Cast } from '../core/GameRules';

/** The ships that a Voyage can be flown in. */
export const CAST = {
  label: 'Ship',
  characters: [
    { id: 'dart', name: 'Dart', description: 'The all-rounder: two shots in the air, and three bombs.' },
    {
      id: 'swift',
      name: 'Swift',
      description: 'Small and fast, with a quick, thin gun. Carries one bomb.',
      openedBy: 'voyage-halfway',
    },
    {
      id: 'anvil',
      name: 'Anvil',
      description: 'Slow, with wide, heavy shots that pass through a fighter.',
      openedBy: 'voyage-triple',
    },
  ],
} as const satisfies Cast;
