/** A reader's refusal of a file that looks like another game's. If that game refuses it too, its reason is the one shown. */
export class WrongKindError extends Error {}
