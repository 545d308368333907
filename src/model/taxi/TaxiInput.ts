import type { BaseInput } from '../core/World';
import type { PartId } from './career/garage/parts';

export interface TaxiInput extends BaseInput {
  /** -1 is left and 1 is right. */
  readonly x: number;
  /** -1 drives, or walks up the road. 1 walks down it, or in a career brakes and reverses. */
  readonly y: number;
  /** The rest are for a career. */
  readonly boost?: boolean;
  readonly buy?: PartId;
  /** Leaves the garage, or the ending. */
  readonly proceed?: boolean;
}
