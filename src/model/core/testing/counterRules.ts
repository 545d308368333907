import * as z from 'zod/mini';
import { inputOf } from '../inputSchema';
import type { GameRules } from '../GameRules';
import { Random } from '../Random';
import { SnapshotCodec } from '../SnapshotCodec';
import type { BaseInput, Outcome, World } from '../World';

export interface CounterInput extends BaseInput {
  readonly add: number;
  readonly jump?: boolean;
}

/** The smallest game there could be, for testing the shell: each tick adds to a score, and a jump is fatal. */
export class CounterWorld implements World<CounterInput> {
  score = 0;
  level = 1;
  outcome: Outcome = 'playing';
  luck = 0;
  readonly random: Random;

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  get summary() {
    return { reason: 'Counted.', figures: [] };
  }

  step(input: CounterInput) {
    if (this.outcome !== 'playing') return [];
    if (input.endRun || (input.jump && !input.invincible)) this.outcome = 'lost';
    this.score += input.add;
    this.luck = this.random.integer(0, 999);
    return [{ type: 'counted' }];
  }

  snapshot() {
    return codec.encode(this);
  }
}

const codec = new SnapshotCodec({ CounterWorld, Random });

export const counterRules: GameRules<CounterWorld, CounterInput> = {
  id: 'counter',
  title: 'Counter',
  modes: [{ id: 'up', name: 'Up', description: 'Count up.' }],
  idleInput: { add: 0 },
  inputSchema: inputOf({ add: z.int().check(z.gte(0), z.lte(3)) }),
  goals: [
    { id: 'hundred', title: 'Century', description: 'Reach 100.', isMet: (world) => world.score >= 100 },
  ],
  createWorld: ({ seed }) => new CounterWorld(seed),
  restoreWorld: (snapshot) => codec.decode(snapshot, CounterWorld),
  createAutopilot: () => ({ decide: () => ({ add: 1 }) }),
  randomInput: (random) => ({ add: random.integer(0, 3) }),
  formatScore: String,
  bestsOf: (world) => ({ count: world.score }),
  countsOf: (world) => ({ Counted: world.score }),
};

export const COUNTER_SETUP = { mode: 'up', seed: 7, level: null, ranked: true };
