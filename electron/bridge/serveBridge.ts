import type { BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import type { LaunchRequest, Startup } from '../../src/model/records/bridge';
import { REPLAY_FORMAT } from '../../src/model/records/Replay';
import { replayToBytes } from '../../src/model/records/replayFile';
import type { RecordStore } from '../store/RecordStore';
import { WakeLock } from '../window/WakeLock';
import type { BackupDialogs } from './BackupDialogs';
import type { Handlers, RequestChannel } from './channels';
import type { FileDialogs } from './FileDialogs';
import type { HeldSave } from './HeldSave';
import type { PageLink } from './PageLink';
import { pentathlonHandlers } from './pentathlonHandlers';
import { recordHandlers } from './recordHandlers';
import { workshopHandlers } from './workshopHandlers';

const textSchema = z.string();
const exportSchema = z.object({ suggestedName: textSchema, text: textSchema });

interface Services {
  readonly window: BrowserWindow;
  readonly page: PageLink;
  readonly store: RecordStore;
  readonly files: FileDialogs;
  readonly backups: BackupDialogs;
  readonly held: HeldSave;
  readonly launch: () => LaunchRequest;
}

/** Answers the page, trusting nothing that it sends. A request that fails its schema is rejected. */
export function serveBridge({ window, page, store, files, backups, held, launch }: Services): void {
  const contents = window.webContents;
  const records = recordHandlers(store);
  const wakeLock = new WakeLock(contents);

  const handlers: Handlers<RequestChannel> = {
    start: (): Startup => {
      // The held messages follow this answer, so the page has its records before it must act on any.
      setImmediate(() => page.connect(contents));
      return { launch: launch(), records: store.records(), fullScreen: window.isFullScreen() };
    },
    ...records,
    ...workshopHandlers(store.shelf, files, page),
    ...pentathlonHandlers(store, files),
    holdSave: (profile, save) => held.hold(() => records.storeSave(profile, save)),
    backUp: () => backups.backUp(),
    restore: () => backups.restore(),
    chooseFile: () => files.choose(),
    fileDropped: (file) => files.open(textSchema.parse(file)),
    readFile: (id) => files.read(z.int().parse(id)),
    exportText: (file) => {
      const { suggestedName, text } = exportSchema.parse(file);
      return files.export(suggestedName, text);
    },
    exportReplay: (name, replay) =>
      files.export(textSchema.parse(name), replayToBytes(REPLAY_FORMAT.schema.parse(replay))),
    setFullScreen: (on) => window.setFullScreen(z.boolean().parse(on)),
    keepAwake: (on) => wakeLock.set(z.boolean().parse(on)),
    quit: () => window.close(),
    readyToClose: () => page.answerClosing(true),
    stayOpen: () => page.answerClosing(false),
  };

  for (const [channel, handle] of Object.entries(handlers)) {
    // `contents.ipc` hears this window alone.
    contents.ipc.handle(channel, async (event, ...values: unknown[]) => {
      if (event.senderFrame !== contents.mainFrame) throw new Error('Only the game page may use the bridge.');
      await store.loaded;
      held.noteRequest(channel);
      return handle(...values);
    });
  }
}
