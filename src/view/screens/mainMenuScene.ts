import type { Mode } from '../../model/core/GameRules';
import type { Rect } from '../../model/core/geometry';
import type { Difficulty } from '../../model/core/RunOptions';
import { CARD_SIZE } from '../GameLook';
import { posterOf } from '../posters';
import { EDGE, INKS, SURFACES } from '../theme';
import { Button, paintButton } from '../widgets/Button';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import type { Painter } from '../widgets/Painter';
import { Panel } from '../widgets/Panel';
import { Radio } from '../widgets/Radio';
import { inset, rect, shifted, strip } from '../widgets/rects';
import { ScoreTable, type ScoreRow } from '../widgets/ScoreTable';
import type { Widget, WidgetState } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { DIFFICULTY_NAMES } from './difficulties';
import { Logo } from './Logo';
import { paintIcon, PERSON, STAR } from './paintIcon';
import { cellOf, CONTENT, footer, modeTabs, type Action, type GameLabel } from './parts';

const DEMO_PANEL = rect(38, 206, 304, 256);
const GAME_PANEL = rect(354, 206, 300, 256);
const SCORE_PANEL = rect(666, 206, 256, 256);
const FOR_TWO_WIDTH = 76;
const PROFILE_BUTTON = rect(782, 17, 140, 30);

/** Where the chosen game plays itself. */
export const DEMO_BOX = inset(DEMO_PANEL, 2);

export interface MainMenu {
  readonly games: readonly GameLabel[];
  readonly game: GameLabel;
  readonly modes: readonly Mode[];
  readonly mode: Mode;
  /** The one last chosen, whose top ten is shown. */
  readonly difficulty: Difficulty;
  readonly topTen: readonly ScoreRow[];
  /** A line about the run that Continue would resume, or null if there is none. */
  readonly savedRun: string | null;
  /** How many saves the game has in all. */
  readonly saveCount: number;
  /** A line about the assists that are on, or null if none is. */
  readonly assists: string | null;
  readonly profileName: string;
  readonly actions: readonly Action[];
  /** Beside the logo: what belongs to no one game. Two at most. */
  readonly places: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseGame: (id: string) => void;
  readonly onChooseMode: (id: string) => void;
  readonly onPlay: () => void;
  readonly onPlayForTwo: () => void;
  readonly onContinue: () => void;
  readonly onSaves: () => void;
  readonly onProfiles: () => void;
}

export function mainMenuScene(menu: MainMenu): Scene {
  const { game } = menu;
  return {
    accent: game.look.accent,
    focus: game.title,
    widgets: [
      new Logo(inset(strip(CONTENT, 10, 44), PROFILE_BUTTON.width + 10, 0)),
      ...menu.games.map((game, index) => card(menu, game, index)),
      ...demoPanel(game),
      ...gamePanel(menu),
      ...scorePanel(menu),
      ...footer(menu.actions, menu.hints),
      ...menu.places.map(([label, onPress], index) => placeButton(label, onPress, index, menu.places.length)),
      profileButton(menu),
    ],
  };
}

function placeButton(label: string, onPress: () => void, index: number, count: number): Widget {
  const area = count === 1 ? PROFILE_BUTTON : strip(PROFILE_BUTTON, index * 27 - 11, 24);
  return new Button({ ...area, x: CONTENT.x }, label, onPress, { ink: INKS.gold, textSize: 10 });
}

function profileButton({ profileName, onProfiles }: MainMenu): Widget {
  const area = PROFILE_BUTTON;
  return new Button(area, profileName, onProfiles, {
    name: 'Profiles',
    description: `${profileName} is playing`,
    paint: (painter, state) => {
      paintButton(painter, area, '', state, {});
      paintIcon(painter, PERSON, rect(area.x + 8, area.y + 6, 18, 18), state.accent);
      painter.line(profileName, rect(area.x + 32, area.y, area.width - 40, area.height), { size: 16 });
    },
  });
}

function card(menu: MainMenu, game: GameLabel, index: number): Widget {
  const checked = game.id === menu.game.id;
  const area = cellOf(strip(CONTENT, 70, 124), index, menu.games.length, 164, 16);
  return new Radio(area, {
    group: 'game',
    label: game.title,
    checked,
    onChoose: () => menu.onChooseGame(game.id),
    onConfirm: menu.savedRun === null ? menu.onPlay : menu.onContinue,
    paint: (painter, state) =>
      paintCard(painter, checked ? shifted(area, 0, -5) : area, game, checked, state),
  });
}

function paintCard(
  painter: Painter,
  area: Rect,
  { title, look }: GameLabel,
  chosen: boolean,
  state: WidgetState,
): void {
  const lit = chosen || state.hovered;
  if (chosen) painter.glow(area, look.accent);
  painter.plate(area, chosen ? look.accent : SURFACES.panel, lit ? look.accent : EDGE);

  const picture = strip(inset(area, 2), 0, CARD_SIZE.height * 2);
  painter.cover(posterOf(look, 'card'), CARD_SIZE, picture);
  if (!lit) painter.fill(picture, `${SURFACES.night}55`);

  const colour = chosen ? SURFACES.night : INKS.bright;
  painter.line(title, strip(inset(area, 6, 0), 98, 26), {
    face: 'arcade',
    size: 11,
    colour,
    align: 'center',
  });
  if (state.focused) painter.focusRing(area);
}

/** The game's card stands in until its demo has started, and fills whatever the demo's shape leaves over. */
function demoPanel({ look }: GameLabel): Widget[] {
  const paint = (painter: Painter): void => {
    painter.cover(posterOf(look, 'card'), CARD_SIZE, DEMO_BOX);
    painter.fill(DEMO_BOX, `${SURFACES.night}b8`);
  };
  return [new Panel(DEMO_PANEL), { area: DEMO_BOX, paint }];
}

function gamePanel(menu: MainMenu): Widget[] {
  const { game, mode, savedRun, saveCount, assists, onPlay, onContinue } = menu;
  const inner = inset(GAME_PANEL, 16);
  const row = assists === null ? strip(inner, 184, 40) : strip(inner, 182, 30);
  const forTwo = { ...row, x: row.x + row.width - FOR_TWO_WIDTH, width: FOR_TWO_WIDTH };
  const buttons = mode.hasTwoSeats === true ? { ...row, width: row.width - FOR_TWO_WIDTH - 8 } : row;
  const warning = { size: 14, colour: INKS.warning, align: 'center' } as const;
  const note = { size: 14, colour: INKS.quiet, wrap: true };
  const about = [
    new Panel(GAME_PANEL),
    new Label(strip(inner, 0, 22), game.title, {
      tag: 'h2',
      face: 'arcade',
      size: 18,
      colour: game.look.accent,
    }),
    new Label(strip(inner, 25, 40), game.look.pitch, { size: 16, wrap: true }),
    ...modeButtons(strip(inner, 68, 52), menu),
    new Label(strip(inner, 124, 36), mode.description, note),
    ...(mode.hasTwoSeats === true ? [twoPlayersButton(forTwo, menu.onPlayForTwo)] : []),
    ...(assists === null ? [] : [new Label(strip(inner, 217, 18), assists, warning)]),
  ];
  if (savedRun === null)
    return [...about, new Button(buttons, 'Play', onPlay, { primary: true, textSize: 16 })];

  const saved = strip(inner, 160, 20);
  const others = { ...saved, x: saved.x + saved.width - 34, width: 34 };
  return [
    ...about,
    new Label(saveCount > 1 ? { ...saved, width: saved.width - 38 } : saved, savedRun, {
      size: 14,
      colour: INKS.gold,
    }),
    ...(saveCount > 1
      ? [new Button(others, `+${saveCount - 1}`, menu.onSaves, { name: 'All Saves', textSize: 8 })]
      : []),
    new Button({ ...buttons, width: buttons.width * 0.6 }, 'Continue', onContinue, {
      primary: true,
      textSize: 12,
    }),
    new Button(
      { ...buttons, x: buttons.x + buttons.width * 0.6 + 8, width: buttons.width * 0.4 - 8 },
      'Play',
      onPlay,
      { textSize: 12 },
    ),
  ];
}

/** A big adventure has a row to itself, under the other modes. */
function modeButtons(area: Rect, { modes, mode, onChooseMode }: MainMenu): Widget[] {
  const adventure = modes.find(({ isBigAdventure }) => isBigAdventure);
  if (adventure === undefined) return modeTabs(strip(area, 14, 28), modes, mode, onChooseMode);
  const others = modes.filter((each) => each !== adventure);
  return [
    ...modeTabs(strip(area, 0, 24), others, mode, onChooseMode),
    adventureButton(strip(area, 28, 24), adventure, mode.id === adventure.id, () =>
      onChooseMode(adventure.id),
    ),
  ];
}

function adventureButton(area: Rect, { name }: Mode, selected: boolean, onPress: () => void): Widget {
  const words = inset(area, 10, 0);
  return new Button(area, name, onPress, {
    selected,
    description: 'The big adventure',
    paint: (painter, state) => {
      const colour = selected ? state.accent : INKS.bright;
      paintButton(painter, area, '', state, { selected });
      paintIcon(painter, STAR, rect(words.x, area.y + 5, 14, 12));
      painter.line(name, shifted(words, 22, 0), { face: 'arcade', size: 9, colour });
      painter.line('The big adventure', shifted(words, 0, -1), {
        size: 14,
        colour: INKS.gold,
        align: 'right',
      });
    },
  });
}

function twoPlayersButton(area: Rect, onPress: () => void): Widget {
  const words = { face: 'arcade', size: 8, align: 'center' } as const;
  return new Button(area, 'Two Players', onPress, {
    paint: (painter, state) => {
      paintButton(painter, area, '', state, {});
      painter.line('Two', strip(area, area.height / 2 - 12, 12), words);
      painter.line('Players', strip(area, area.height / 2 - 1, 12), words);
    },
  });
}

function scorePanel({ game, mode, difficulty, topTen }: MainMenu): Widget[] {
  const inner = inset(SCORE_PANEL, 8);
  const title = { tag: 'h2', face: 'arcade', size: 11, colour: INKS.gold, align: 'center' } as const;
  return [
    new Panel(SCORE_PANEL),
    new Label(
      strip(inner, 2, 20),
      mode.hasDifficulties === true ? `Top Ten: ${DIFFICULTY_NAMES[difficulty]}` : 'Top Ten',
      title,
    ),
    ...new ScoreTable(strip(inner, 26, 214), {
      label: `Top ten: ${game.title}, ${mode.name}`,
      rows: topTen,
      places: 10,
      watch: 'icon',
    }).withButtons(),
  ];
}
