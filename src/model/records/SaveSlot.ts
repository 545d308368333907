/** Which save: a profile has one for each game, mode and level. A save or a table's id will do for one. */
export interface SaveSlot {
  readonly game: string;
  readonly mode: string;
  /** Null, or a null key, for the mode's own. */
  readonly level: { readonly key: string | null } | null;
}

/** The same text for all that name one slot. */
export function slotKey({ game, mode, level }: SaveSlot): string {
  return JSON.stringify([game, mode, level?.key ?? null]);
}

/** The slot alone, without the bulk of whatever named it. */
export function slotOf({ game, mode, level }: SaveSlot): SaveSlot {
  return { game, mode, level: level && { key: level.key } };
}
