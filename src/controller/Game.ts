import {
  alone,
  BACK,
  exitsOf,
  over,
  type ExitsOf,
  type ScreenName,
  type ScreenParams,
} from './screens/transitions';
import type { Screen } from './screens/Screen';
import type { ScreenStack } from './screens/ScreenStack';

/**
 * Where each screen's exits lead. A bare name takes the open screen's place, `over` keeps the open screen to come
 * `BACK` to, and `alone` drops every screen that was kept.
 */
// prettier-ignore
const TRANSITIONS = {
  mainMenu:   { play: 'lobby', join: 'join', resume: 'loading', saves: 'saves', highScores: 'highScores',
                watch: over('replay'), profiles: over('profiles'), goals: over('goals'),
                howToPlay: over('howToPlay'), settings: over('settings'), workshop: 'workshop', pentathlon: 'pentathlon' },
  game:       { finish: 'gameOver', restart: 'game', howToPlay: over('howToPlay'), settings: over('settings'), quit: BACK },
  gameOver:   { playAgain: 'game', watch: over('replay'), tryAdventure: 'lobby', mainMenu: alone('mainMenu'),
                typeSeed: over('seed'), back: BACK },
  highScores: { watch: over('replay'), play: over('game'), typeSeed: over('seed'), mainMenu: 'mainMenu' },
  workshop:   { play: over('game'), show: 'gamesOwn', mainMenu: 'mainMenu' },

  // On the way into a run. A mode with no set-up, lobby or loading screen passes straight through.
  join:       { play: 'lobby', mainMenu: 'mainMenu' },
  lobby:      { play: 'game', practise: over('game'), askName: 'nameEntry', show: 'gamesOwn', join: 'join',
                mainMenu: 'mainMenu' },
  gamesOwn:   {},
  nameEntry:  { play: 'game', back: 'lobby' },
  loading:    { play: 'game' },

  pentathlon: { play: over('standings'), events: over('events'), party: over('party'), mainMenu: 'mainMenu' },
  events:     { play: over('heat'), typeSeed: over('seed'), back: BACK },
  party:      { play: 'standings', back: BACK },
  standings:  { play: 'heat', again: 'standings', back: BACK },
  heat:       { finish: 'standings', retry: 'heat', howToPlay: over('howToPlay'), settings: over('settings'), quit: BACK },

  replay:     { takeOver: alone('game'), race: alone('game'), back: BACK },
  seed:       { back: BACK },
  saves:      { resume: 'loading', mainMenu: 'mainMenu' },
  profiles:   { back: BACK },
  settings:   { controls: over('controls'), back: BACK },
  controls:   { back: BACK },
  goals:      { back: BACK },
  howToPlay:  { back: BACK },

  // Not a screen: a launch, an opened file or a fault, whichever screen is open.
  outside:    { mainMenu: alone('mainMenu'), play: alone('game'), watch: alone('replay'), challenge: alone('pentathlon'),
                back: BACK },
} as const;

export type Exits<From extends keyof typeof TRANSITIONS> = ExitsOf<(typeof TRANSITIONS)[From]>;

/** How to make each screen. One that gives nothing has already gone on by one of its exits. */
export type ScreenFactories = {
  readonly [Name in ScreenName]: (params: ScreenParams[Name], exits: Exits<Name>) => Screen | undefined;
};

/** Follows the table. A screen knows its exits by name, and never where they lead. */
export class Game {
  private readonly factories: Partial<ScreenFactories> = {};

  constructor(private readonly screens: ScreenStack) {}

  /** The Main Menu comes first, and the rest once their code has loaded. */
  addScreens(factories: Pick<ScreenFactories, 'mainMenu'> | Omit<ScreenFactories, 'mainMenu'>): void {
    Object.assign(this.factories, factories);
  }

  exitsOf<From extends keyof typeof TRANSITIONS>(from: From): Exits<From> {
    return exitsOf(TRANSITIONS[from], ({ move, to }, params) => {
      if (move === 'back' && this.screens.canGoBack) return this.screens.pop();
      const screen = this.make(to, params);
      if (screen === undefined) return;
      if (move === 'over') this.screens.push(screen);
      else if (move === 'alone') this.screens.reset(screen);
      else this.screens.replace(screen);
    });
  }

  private make<Name extends ScreenName>(name: Name, params: ScreenParams[Name]): Screen | undefined {
    const factory = this.factories[name];
    if (factory === undefined) throw new Error(`The ${name} screen has not been loaded.`);
    return factory(params, this.exitsOf(name));
  }
}
