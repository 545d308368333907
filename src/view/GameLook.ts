import type { Whereabouts } from '../model/core/GameRules';
import type { Rect, Size } from '../model/core/geometry';
import type { ReadOnly } from '../model/core/ReadOnly';
import type { Pair, Seat } from '../model/core/seats';
import type { BaseInput, World, WorldEvent } from '../model/core/World';
import type { Soundtrack } from './audio/Soundtrack';
import type { Placement } from './placement';
import type { Scene } from './widgets/WidgetLayer';

/** The size, in art pixels, of a game's card on the Main Menu. */
export const CARD_SIZE: Size = { width: 80, height: 48 };

/** The size, in art pixels, of a picture in How to Play. */
export const HELP_PICTURE_SIZE: Size = { width: 64, height: 40 };

/** The size, in art pixels, of a character on a mode's set-up screen. */
export const CHARACTER_PICTURE_SIZE: Size = { width: 48, height: 40 };

/** The size, in art pixels, of the big adventure's picture on its set-up screen. */
export const ADVENTURE_PICTURE_SIZE: Size = { width: 160, height: 90 };

/** The size, in art pixels, of a level's picture in the Workshop. */
export const LEVEL_PICTURE_SIZE: Size = { width: 320, height: 180 };

/** What a view needs to know beyond the world. */
export interface DrawOptions {
  /** How far this frame lies between the previous tick (0) and the latest (1). */
  readonly blend: number;
  /** No shake and no large flashes. */
  readonly reducedMotion: boolean;
  /** The top of this run's score table, or 0. */
  readonly bestScore: number;
  /**
   * The key or button that an action is bound to, on the device last used, or in a run for two on that seat's.
   * `menuChoose` and `menuPause` name the shell's own.
   */
  labelFor(action: string, seat?: Seat): string;
  /** Nobody has the controls, as in a replay or the demo, so no key needs showing. */
  readonly isWatched?: boolean;
  /** In a Pentathlon event, which has its own objective and medals, so that the game's own must not show. */
  readonly isInEvent?: boolean;
  /** In a race: where the ghost is on this frame. Draw it with `drawGhost`, under all that moves. */
  readonly ghost?: Whereabouts | null;
  /** In a run for two. They may be in any script, which the pixel font cannot draw. */
  readonly seatNames?: Pair<string>;
  /** In a run for two, whose the mouse is, if anyone's. */
  readonly mouseSeat?: Seat;
}

/** Draws one run. It is made anew for a restored world, so it must draw correctly from the world alone. */
export interface GameView<W, Event, Input = BaseInput> {
  /** Called after every tick, with or without events: particles and animations run on the world's time. */
  advance(world: ReadOnly<W>, events: readonly Event[]): void;
  /** Paints the whole field, at its own small size. */
  draw(context: CanvasRenderingContext2D, world: ReadOnly<W>, options: DrawOptions): void;
  /** The view to go on with after a short step back in time, if a new one would lose too much. */
  rewound?(): GameView<W, Event, Input>;
  /** Real controls and sharp prose over the field, such as a shop. Asked for on every frame; null for none. */
  overlay?(world: ReadOnly<W>, options: DrawOptions): Overlay<Input> | null;
}

export interface Overlay<Input> {
  /** The scene is composed again only when this changes. */
  readonly revision: string;
  /** What Esc reports in place of pausing, for something that it should close. */
  readonly dismissal?: Partial<Input>;
  /** In the field's pixels. `send` reports a control's use; it joins the next tick's input, of the seat that has the mouse. */
  compose(send: (intent: Partial<Input>) => void): Scene;
}

export interface HelpTopic {
  readonly title: string;
  /** Up to about 130 characters. `{fire}` stands for the current binding of the action `fire`. */
  readonly text: string;
  /** The id of the one mode that it explains, if it is not about the game in general. */
  readonly mode?: string;
  /** Paints `HELP_PICTURE_SIZE`. */
  drawPicture(context: CanvasRenderingContext2D): void;
}

/** For a game with its own rules for how its field sits in the window. It gets no side panels. */
export interface Framing {
  place(window: Size): Placement;
  /** Paints all of `visible`, which is the window in the field's own pixels. */
  drawSurround(context: CanvasRenderingContext2D, visible: Rect): void;
}

/** The little that the Main Menu needs of a game's look. It is loaded at launch, and the rest of it later. */
export interface Marquee {
  /** The game's id, which names its printed posters. */
  readonly id: string;
  /** A light colour that stands for the game on the dark menus. */
  readonly accent: string;
  /** One line for the Main Menu. */
  readonly pitch: string;
}

/** The view's half of a game: how it looks and sounds, in play and around it. */
export interface GameLook<W = World, Event = WorldEvent, Input = BaseInput> extends Marquee {
  /** The playfield in art pixels. */
  readonly field: Size;
  readonly framing?: Framing;
  /** How far down the field's right edge its figures reach. With no room beside the field, Pause goes under them. */
  readonly hudHeight?: number;
  /** The height of a bar along the field's foot, which the shell's captions keep above. */
  readonly footHeight?: number;
  /** The pointer during play, if not the usual arrow. */
  readonly cursor?: 'crosshair';
  /** Shown four to a page. */
  readonly helpTopics: readonly HelpTopic[];
  readonly soundtrack: Soundtrack<W, Event>;

  createView(): GameView<W, Event, Input>;
  /** Paints `CARD_SIZE`. The menu writes the title under it. */
  drawCard(context: CanvasRenderingContext2D): void;
  /** For a game with a big adventure. Paints `ADVENTURE_PICTURE_SIZE`. */
  readonly drawAdventure?: (context: CanvasRenderingContext2D) => void;
  /** For a game with a cast. Paints `CHARACTER_PICTURE_SIZE`. */
  readonly drawCharacter?: (context: CanvasRenderingContext2D, id: string) => void;
  /**
   * Paints the whole window, in art pixels (about 240 high, any width, and taller in a tall window).
   * It shows beside the playfield, and dimmed behind the menus.
   */
  drawBackdrop(context: CanvasRenderingContext2D, size: Size): void;
}
