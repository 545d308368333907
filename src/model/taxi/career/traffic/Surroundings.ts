import type { Random } from '../../../core/Random';
import type { Cab } from '../Cab';
import type { CareerEvent } from '../CareerEvent';
import type { NightPlan } from '../nights';
import type { Crossing } from '../road/Crossing';
import type { Claim } from './lanes';
import type { Obstacle } from './Obstacle';

/** What something in the traffic can see and do. */
export interface Surroundings {
  readonly plan: NightPlan;
  readonly random: Random;
  readonly cab: Readonly<Cab>;
  readonly obstacles: readonly Obstacle[];
  readonly claims: readonly Claim[];
  readonly crossings: readonly Readonly<Crossing>[];
  emit(event: CareerEvent): void;
}
