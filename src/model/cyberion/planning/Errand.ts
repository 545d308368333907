import type { Direction } from '../compass';

/** A walk, and what to do at the end of it. */
export interface Errand {
  readonly route: readonly Direction[];
  readonly task: Task;
}

export type Task =
  | { readonly kind: 'visit' }
  | { readonly kind: 'pickUp'; readonly item: number }
  | { readonly kind: 'trade'; readonly creature: number }
  | { readonly kind: 'fight'; readonly creature: number };
