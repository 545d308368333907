import { createApp } from './controller/createApp';
import { LISTINGS } from './controller/games';
import { GameLibrary } from './controller/services/GameLibrary';
import { messageOf } from './model/core/messageOf';
import type { DesktopBridge, DesktopMessage } from './model/records/bridge';
import { AudioPlayer } from './view/audio/AudioPlayer';
import { GameFrame } from './view/GameFrame';
import { loadPosters } from './view/posters';
import { showFailure } from './view/showFailure';
import { loadFonts } from './view/theme';

declare const desktop: DesktopBridge;

async function start(): Promise<void> {
  // Messages that come before there is a game to hear them wait here.
  const early: DesktopMessage[] = [];
  let receive = (message: DesktopMessage): void => void early.push(message);
  desktop.subscribe((message) => receive(message));

  const [startup] = await Promise.all([desktop.start(), loadFonts(), loadPosters('card')]);
  const library = new GameLibrary(LISTINGS);
  const frame = new GameFrame(document.body);
  const events = await createApp({ window, desktop, frame, library, audio: new AudioPlayer() }, startup);
  receive = (message) => events.receive(message);
  early.forEach(receive);

  await frame.whileBusy(() => Promise.all([frame.backdrop.loadWalls(), library.load()]));
}

// Not awaited: the games' scripts import from this one, so it must have run to its end before they can load.
start().catch((error: unknown) =>
  showFailure(document.body, `Pentacade could not start: ${messageOf(error)}`),
);
