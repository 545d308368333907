import type { SeenTurns } from './unwrapTurns';

/** What a game adds to its look so that two people can take turns at it. */
export interface TurnsLook<W> {
  /** For the card: what each key cap is called, and the actions whose keys it shows. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
  /** The action that tells the rules that a player is ready. */
  readonly readyAction: string;
  /** One short line for the card, on how the player who is called stands. */
  briefOf(turns: SeenTurns<W>): string;
  /** Over the game's own picture: whose turn it is, and how the other stands. */
  drawStandings(context: CanvasRenderingContext2D, turns: SeenTurns<W>): void;
}
