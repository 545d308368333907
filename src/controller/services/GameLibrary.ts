import { messageOf } from '../../model/core/messageOf';
import type { NonEmpty } from '../../model/core/NonEmpty';
import type { GameDefinition, GameOutline } from '../GameDefinition';

export interface GameListing extends GameOutline {
  load(): Promise<GameDefinition>;
}

/** The games. The Main Menu opens on their listings alone, and their code is loaded while the player looks at it. */
export class GameLibrary {
  private definitions: readonly GameDefinition[] | null = null;
  private readonly failures = new Map<string, string>();
  private readonly others: (() => Promise<unknown>)[] = [];
  private loading: Promise<void> | null = null;
  private request: (() => void) | null = null;

  constructor(readonly listings: NonEmpty<GameListing>) {}

  get isLoaded(): boolean {
    return this.definitions !== null;
  }

  /** Every way on from the Main Menu goes through `whenLoaded`, so the other screens can count on these. */
  get games(): NonEmpty<GameDefinition> {
    const [first, ...others] = this.definitions ?? [];
    if (first === undefined) throw new Error('No game has been loaded.');
    return [first, ...others];
  }

  /** Why `find` does not find a game, once loading is over. */
  problemWith(id: string): string {
    return this.failures.get(id) ?? `This version has no game "${id}".`;
  }

  /** Undefined until it has loaded, and if it could not be. */
  find(id: string | undefined): GameDefinition | undefined {
    return this.definitions?.find(({ rules }) => rules.id === id);
  }

  /** For other code that the Main Menu can open without. Gives a way to reach it, once `isLoaded`. */
  loadAlso<Part>(load: () => Promise<Part>): () => Part {
    let part: Part | undefined;
    this.others.push(async () => (part = await load()));
    return () => {
      if (part === undefined) throw new Error('The games have not been loaded.');
      return part;
    };
  }

  load(): Promise<void> {
    return (this.loading ??= this.loadAll());
  }

  /** At once, if it can be. Of the requests that have to wait, only the last is met. */
  whenLoaded(request: () => void): void {
    if (this.isLoaded) return request();
    this.request = request;
    void this.load();
  }

  private async loadAll(): Promise<void> {
    // One game that is broken costs the player that game alone.
    const loads = this.listings.map((listing) =>
      listing.load().catch((error: unknown) => {
        const { id, title } = listing.rules;
        this.failures.set(
          id,
          `${title} could not be loaded (${messageOf(error)}). Install Pentacade again to mend it; your scores and saves are safe.`,
        );
        return [];
      }),
    );
    const [games] = await Promise.all([Promise.all(loads), ...this.others.map((load) => load())]);
    this.definitions = games.flat();
    this.request?.();
  }
}
