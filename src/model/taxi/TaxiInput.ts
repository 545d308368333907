import type { BaseInput } from '../core/World';

export interface TaxiInput extends BaseInput {
  /** -1 is left and 1 is right. */
  readonly x: number;
  /** -1 drives, or walks up the road. 1 walks down it, and does nothing in the taxi. */
  readonly y: number;
}
