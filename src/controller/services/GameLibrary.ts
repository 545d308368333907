import type { NonEmpty } from '../../model/core/NonEmpty';
import type { GameDefinition, GameOutline } from '../GameDefinition';

export interface GameListing extends GameOutline {
  load(): Promise<GameDefinition>;
}

/** The games. The Main Menu opens on their listings alone, and their code is loaded while the player looks at it. */
export class GameLibrary {
  private definitions: NonEmpty<GameDefinition> | null = null;
  private loading: Promise<void> | null = null;
  private request: (() => void) | null = null;

  constructor(readonly listings: NonEmpty<GameListing>) {}

  get isLoaded(): boolean {
    return this.definitions !== null;
  }

  /** Every way on from the Main Menu goes through `whenLoaded`, so the other screens can count on these. */
  get games(): NonEmpty<GameDefinition> {
    if (this.definitions === null) throw new Error('The games have not been loaded yet.');
    return this.definitions;
  }

  /** Undefined until it has loaded. */
  find(id: string | undefined): GameDefinition | undefined {
    return this.definitions?.find(({ rules }) => rules.id === id);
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
    const [first, ...others] = this.listings;
    this.definitions = await Promise.all([first.load(), ...others.map((listing) => listing.load())]);
    this.request?.();
  }
}
