import type {
  DesktopBridge,
  PentathlonBridge,
  RecordsBridge,
  WorkshopBridge,
} from '../../src/model/records/bridge';

/** From the page to the main process: a channel for each method of the bridge, and one for the preload's own use. */
export type RequestChannel = Exclude<keyof DesktopBridge, 'subscribe'> | 'fileDropped';

export type RecordChannel = keyof RecordsBridge;

export type WorkshopChannel = keyof WorkshopBridge;

export type PentathlonChannel = keyof PentathlonBridge;

export type Handlers<Channel extends RequestChannel> = Record<Channel, (...values: unknown[]) => unknown>;

/** From the main process to the page. */
export const MESSAGE_CHANNEL = 'message';

/** A file's content, or why there is none. Electron would wrap a thrown message in words of its own. */
export type FileContent = { readonly bytes: Uint8Array } | { readonly problem: string };
