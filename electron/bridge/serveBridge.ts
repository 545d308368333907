import type { BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import type { LaunchRequest, Startup } from '../../src/model/records/bridge';
import { REPLAY_FORMAT, replayIdSchema } from '../../src/model/records/Replay';
import { replayToBytes } from '../../src/model/records/replayFile';
import { causeOf } from '../files/fileErrors';
import type { RecordStore } from '../store/RecordStore';
import { WakeLock } from '../window/WakeLock';
import type { FileContent, RequestChannel } from './channels';
import type { FileDialogs } from './FileDialogs';
import type { PageLink } from './PageLink';

const MAX_CAUSE_LENGTH = 100;

const textSchema = z.string();
const exportSchema = z.object({ suggestedName: textSchema, text: textSchema });

interface Services {
  readonly window: BrowserWindow;
  readonly page: PageLink;
  readonly store: RecordStore;
  readonly files: FileDialogs;
  readonly launch: () => LaunchRequest;
}

/** Answers the page, trusting nothing that it sends. A request that fails its schema is rejected. */
export function serveBridge({ window, page, store, files, launch }: Services): void {
  const contents = window.webContents;
  const wakeLock = new WakeLock(contents);
  const game = (id: unknown): ReturnType<RecordStore['game']> => store.game(textSchema.parse(id));

  const handlers: Record<RequestChannel, (...values: unknown[]) => unknown> = {
    start: (): Startup => {
      // The held messages follow this answer, so the page has its records before it must act on any.
      setImmediate(() => page.connect(contents));
      return { launch: launch(), records: store.records(), fullScreen: window.isFullScreen() };
    },
    storeScores: (scores) => store.storeScores(scores),
    storeSettings: (settings) => store.settings.storeChecked(settings),
    storeProgress: (id, progress) => game(id).progress.storeChecked(progress),
    storeReplay: (replay) => store.replays.store(REPLAY_FORMAT.schema.parse(replay)),
    readReplay: (id): Promise<FileContent> =>
      store.replays.read(replayIdSchema.parse(id)).then(
        (bytes) => ({ bytes }),
        (error: unknown) => ({ problem: `The replay could not be opened: ${causeOf(error)}.` }),
      ),
    storeSave: (id, save) => store.storeSave(textSchema.parse(id), save),
    setSaveAside: (id, cause) => game(id).save.setAside(textSchema.parse(cause).slice(0, MAX_CAUSE_LENGTH)),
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
      return handle(...values);
    });
  }
}
