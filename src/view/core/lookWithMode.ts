import type { ReadOnly } from '../../model/core/ReadOnly';
import type { DrawOptions, GameLook, GameView, Overlay } from '../GameLook';

/** How a mode with a world class of its own looks and sounds. It has the field of the rest of its game. */
export interface ModeLook<W, Event, Input> extends Pick<
  GameLook<W, Event, Input>,
  'helpTopics' | 'soundtrack' | 'createView' | 'drawAdventure' | 'drawCharacter'
> {
  /** The id of its row in the game's `modes`. */
  readonly mode: string;
  /** A view may not name a world's class, so it knows one by a field. */
  owns(world: object): boolean;
}

/** A game's look, with one more kind of world. Each side is only ever handed worlds and events of its own. */
export function lookWithMode<W, Event, Added, AddedEvent, Input>(
  look: GameLook<W, Event, Input>,
  added: ModeLook<Added, AddedEvent, Input>,
): GameLook<W | Added, Event | AddedEvent, Input> {
  type Side = Pick<GameLook<W | Added, Event | AddedEvent, Input>, 'soundtrack' | 'createView'>;
  // The compiler cannot follow `owns` through `ReadOnly` of a world that is itself generic.
  const sideOf = (world: unknown): Side => (added.owns(world as object) ? added : look) as Side;

  return {
    ...look,
    drawAdventure: added.drawAdventure ?? look.drawAdventure,
    drawCharacter: added.drawCharacter ?? look.drawCharacter,
    helpTopics: [...look.helpTopics, ...added.helpTopics.map((topic) => ({ ...topic, mode: added.mode }))],
    createView: () => new LateView((world) => sideOf(world).createView()),
    soundtrack: {
      cuesFor: (event, world) => sideOf(world).soundtrack.cuesFor(event, world),
      ambienceOf: (world) => sideOf(world).soundtrack.ambienceOf(world),
    },
  };
}

/** Stands for a view that cannot be chosen until the first world is seen. */
class LateView<W, Event, Input> implements GameView<W, Event, Input> {
  constructor(
    private readonly create: (world: ReadOnly<W>) => GameView<W, Event, Input>,
    private view?: GameView<W, Event, Input>,
  ) {}

  advance(world: ReadOnly<W>, events: readonly Event[]): void {
    this.viewOf(world).advance(world, events);
  }

  draw(context: CanvasRenderingContext2D, world: ReadOnly<W>, options: DrawOptions): void {
    this.viewOf(world).draw(context, world, options);
  }

  rewound(): GameView<W, Event, Input> {
    return new LateView(this.create, this.view?.rewound?.());
  }

  overlay(world: ReadOnly<W>, options: DrawOptions): Overlay<Input> | null {
    return this.viewOf(world).overlay?.(world, options) ?? null;
  }

  private viewOf(world: ReadOnly<W>): GameView<W, Event, Input> {
    return (this.view ??= this.create(world));
  }
}
