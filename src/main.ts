import { Game } from './controller/Game';
import { GAMES } from './controller/games';
import { createShell } from './controller/Shell';
import type { DesktopBridge, DesktopMessage } from './model/records/bridge';
import { AudioPlayer } from './view/audio/AudioPlayer';
import { GameFrame } from './view/GameFrame';
import { loadPosters } from './view/posters';
import { loadFonts } from './view/theme';

declare const desktop: DesktopBridge;

// Messages that come before there is a game to hear them wait here.
const early: DesktopMessage[] = [];
let receive = (message: DesktopMessage): void => void early.push(message);
desktop.subscribe((message) => receive(message));

const posters = GAMES.map(({ rules, look }) => loadPosters(rules.id, look));
const [startup] = await Promise.all([desktop.start(), loadFonts(), ...posters]);

const frame = new GameFrame(document.body);
const game = new Game(createShell({ desktop, startup, games: GAMES, frame, audio: new AudioPlayer() }));
game.start(startup.launch);
receive = (message) => game.receive(message);
early.forEach(receive);
