/** A row of one of the three first tables, as a line refers to it. */
export interface Subject {
  readonly kind: 'scene' | 'object' | 'creature';
  readonly id: number;
}

export function keyOf({ kind, id }: Subject): string {
  return `${kind} ${id}`;
}

export const sceneOf = (id: number): Subject => ({ kind: 'scene', id });
export const objectOf = (id: number): Subject => ({ kind: 'object', id });
export const creatureOf = (id: number): Subject => ({ kind: 'creature', id });
