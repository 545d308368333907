import { hasEvents, type AnyEvent } from '../../model/pentathlon/Heat';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_MUSIC } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import type { Action } from '../../view/screens/parts';
import { eventsScene } from '../../view/screens/pentathlon/eventsScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById, labelOf, type GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Screen } from '../screens/Screen';
import type { ScreenStack } from '../screens/ScreenStack';
import type { SeedRequest } from '../screens/SeedScreen';
import type { GameLibrary } from '../services/GameLibrary';
import type { Notices } from '../services/Notices';
import { eventCardOf } from './eventCardOf';
import type { Logbooks } from './Logbooks';
import type { Meet } from './Meet';
import type { Meets } from './Meets';
import type { Sharing } from './Sharing';

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly screens: Pick<ScreenStack, 'unlessLeft'>;
  readonly notices: Pick<Notices, 'attempt'>;
  readonly library: GameLibrary;
  readonly logbooks: Logbooks;
  readonly meets: Meets;
  readonly sharing: Sharing;
}

interface Exits {
  readonly play: (meet: Meet) => void;
  readonly typeSeed: (request: SeedRequest) => void;
  readonly back: () => void;
}

/** Every event, with the best medal at each, to be played alone. */
export class EventsScreen implements Screen {
  readonly name = 'events';
  private game: GameDefinition;
  private chosen = 0;

  constructor(
    private readonly deps: Dependencies,
    private readonly exits: Exits,
  ) {
    this.game = this.games[0] ?? deps.library.games[0];
  }

  private get games(): GameDefinition[] {
    return this.deps.library.games.filter(({ rules }) => hasEvents(rules));
  }

  open(): void {
    const { frame, audio } = this.deps;
    audio.setAmbience({ music: SHELL_MUSIC.menu, loops: [] });
    frame.backdrop.showWall(this.game.look);
    frame.screen.show(() => this.compose());
  }

  back(): void {
    this.exits.back();
  }

  private browse(game: GameDefinition, chosen: number): void {
    this.game = game;
    this.chosen = chosen;
    this.deps.frame.backdrop.showWall(game.look);
    this.deps.frame.screen.refresh();
  }

  /** The first is what Enter does. */
  private actionsOn(event: AnyEvent): Action[] {
    const { logbooks, meets, sharing, screens, notices } = this.deps;
    const { game, exits } = this;
    const { rules } = game;
    const best = logbooks.bestAt({ rules, event });
    const onNewSeed = (): void => exits.play(meets.event({ rules, event }));
    const typeSeed: Action = [
      'Type a Seed',
      () =>
        exits.typeSeed({
          game,
          title: event.name,
          seed: null,
          play: (seed) => exits.play(meets.event({ rules, event, seed })),
        }),
    ];
    if (best === undefined) return [['Start', onNewSeed], typeSeed];
    const race = async (): Promise<Meet> => meets.race(await logbooks.cardOf(best));
    return [
      ['Race Best', () => void notices.attempt(() => screens.unlessLeft(race(), exits.play))],
      ['New Seed', onNewSeed],
      typeSeed,
      ['Export', () => sharing.export(best, event.name)],
    ];
  }

  private compose(): Scene {
    const { hints, library, logbooks } = this.deps;
    const { game, games, chosen } = this;
    const cardsOf = ({ rules }: GameDefinition): ReturnType<typeof eventCardOf>[] =>
      (rules.pentathlonEvents ?? []).map((event) =>
        eventCardOf(library, { rules, event }, logbooks.bestAt({ rules, event })?.points ?? null),
      );
    const event = game.rules.pentathlonEvents?.[chosen];
    return eventsScene({
      games: games.map(labelOf),
      game: labelOf(game),
      events: cardsOf(game),
      allPoints: games.flatMap(cardsOf).map(({ points }) => points ?? 0),
      chosen,
      eventActions: event === undefined ? [] : this.actionsOn(event),
      actions: [['Back', () => this.back()]],
      hints: hints.forMenu('Select', 'Back'),
      onChooseGame: (id) => this.browse(gameById(library.games, id), 0),
      onChoose: (index) => this.browse(game, index),
    });
  }
}
