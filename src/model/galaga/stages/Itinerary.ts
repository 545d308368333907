import type { Battlefield } from '../Battlefield';
import type { Choice } from '../voyage/Choice';
import type { Stage } from './Stage';

/** Says what comes next in a run. */
export interface Itinerary {
  /** Sets the field up for the next stage. */
  nextStage(field: Battlefield): Stage;
  /** Hands out what the stage just cleared has earned. */
  settleStage(field: Battlefield): void;
  /** What the players must decide before the next stage, if anything. */
  nextChoice(field: Battlefield): Choice | null;
  decide(field: Battlefield, choice: Choice): void;
  /** Its last stage has been cleared. */
  readonly isComplete: boolean;
}
