/** Which save: a profile has one for each game, mode and level, alone and for two. A save will do for one. */
export interface SaveSlot {
  readonly game: string;
  readonly mode: string;
  /** Null, or a null key, for the mode's own. */
  readonly level: { readonly key: string | null } | null;
  readonly options?: { readonly seats: number } | undefined;
}

/** The same text for all that name one slot. */
export function slotKey({ game, mode, level, options }: SaveSlot): string {
  return JSON.stringify([game, mode, level?.key ?? null, ...(options?.seats === 2 ? [2] : [])]);
}

/** The slot alone, without the bulk of whatever named it. */
export function slotOf({ game, mode, level, options }: SaveSlot): SaveSlot {
  return {
    game,
    mode,
    level: level && { key: level.key },
    ...(options?.seats === 2 && { options: { seats: 2 } }),
  };
}
