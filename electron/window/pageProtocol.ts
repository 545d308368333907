// The page has an origin of its own. From file:// it could load any file on the disk.
import path from 'node:path';
import querystring from 'node:querystring';
import { protocol } from 'electron';

const SCHEME = 'pentacade';
const HOST = 'app';

/** Chromium's net::ERR_FILE_NOT_FOUND. */
const NOT_FOUND = { error: -6 };

export const PAGE_URL = `${SCHEME}://${HOST}/index.html`;

/** Call it before the app is ready. Relative addresses need a standard scheme, and gamepads a secure one. */
export function declarePageProtocol(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** Serves the files under one folder, and no others. */
export function servePage(folder: string): void {
  // Deprecated for `protocol.handle`, which loads Node's fetch and so makes a launch a tenth slower.
  // `protocol.registerSource` will do as well as this, but Electron 41 lacks it.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => answer(fileAt(url, folder) ?? NOT_FOUND));
}

function fileAt(url: string, folder: string): string | undefined {
  const { host, pathname } = new URL(url);
  // Unlike `decodeURIComponent`, this does not throw at a stray %.
  const file = path.join(folder, querystring.unescape(pathname));
  return host === HOST && file.startsWith(folder + path.sep) ? file : undefined;
}
