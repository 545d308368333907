import { app } from 'electron';
import * as z from 'zod/mini';
import { BackupDialogs } from './bridge/BackupDialogs';
import { FileDialogs } from './bridge/FileDialogs';
import { FilePicker } from './bridge/FilePicker';
import { HeldSave } from './bridge/HeldSave';
import { PageLink } from './bridge/PageLink';
import { serveBridge } from './bridge/serveBridge';
import type { PlayCommand } from './launch/parseCommandLine';
import { DRAFTS_NOTICE } from './store/notices';
import { RecordStore } from './store/RecordStore';
import { CloseSequence } from './window/CloseSequence';
import { forwardWindowEvents } from './window/forwardWindowEvents';
import { lockDown } from './window/lockDown';
import { bringForward, openWindow } from './window/openWindow';
import { PageLoader } from './window/PageLoader';
import { declarePageProtocol } from './window/pageProtocol';
import { WindowMemory } from './window/WindowMemory';

const handOverSchema = z.object({ file: z.string() });

/** Builds the store, the window and the bridge between them. */
export async function runApp(command: PlayCommand, dataFolder: string): Promise<void> {
  const devUrl = app.isPackaged ? undefined : process.env['PENTACADE_DEV_URL'];
  lockDown(devUrl);
  declarePageProtocol();

  const page = new PageLink();
  const store = new RecordStore({
    folder: dataFolder,
    games: GAME_CATALOGUE,
    profile: command.profile,
    notify: (notice) => page.notify(notice),
    onChange: () => page.send({ type: 'records-changed' }),
  });
  store.watch();
  if (store.shelf.hasDrafts) page.notify(DRAFTS_NOTICE);

  const opened = Promise.all([app.whenReady(), store.windowLoaded]).then(() => {
    const window = openWindow(store.window.data);
    const picker = new FilePicker(window, store.window);
    const files = new FileDialogs(picker, page, (file): Promise<boolean> => backups.offer(file));
    const backups = new BackupDialogs({ window, page, store, picker, files });
    page.watch(window.webContents);
    const loader = new PageLoader(window, page, devUrl, command.launch);
    const held = new HeldSave();
    serveBridge({ window, page, store, files, backups, held, launch: () => loader.launch });
    loader.load();
    forwardWindowEvents(window, page);
    const memory = new WindowMemory(window, store.window);
    new CloseSequence({ window, page, loader, store, held, memory }).install();
    return { window, files };
  });

  // Either event can come before there is a window.
  const receive = async (file: string | undefined): Promise<void> => {
    const { window, files } = await opened;
    if (window.isDestroyed()) return;
    bringForward(window);
    if (file !== undefined) await files.open(file);
  };
  app.on(
    'second-instance',
    (_event, _argv, _folder, data) => void receive(handOverSchema.safeParse(data).data?.file),
  );
  app.on('open-file', (event, file) => {
    event.preventDefault();
    void receive(file);
  });

  const { files } = await opened;
  if (command.file !== undefined) await files.open(command.file);
}
