/**
 * Something that comes and goes during a run. It never takes itself out of a list: it says that it is gone,
 * and whoever holds the list drops it with `withoutGone`.
 */
export interface Entity {
  readonly isGone: boolean;
}

/** A new list, so a loop over the old one is not disturbed. */
export function withoutGone<Kind extends Entity>(entities: readonly Kind[]): Kind[] {
  return entities.filter((entity) => !entity.isGone);
}
