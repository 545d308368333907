// The page has an origin of its own. From file:// it could load any file on the disk.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { protocol } from 'electron';

const SCHEME = 'pentacade';
const HOST = 'app';

export const PAGE_URL = `${SCHEME}://${HOST}/index.html`;

/** Chromium insists on these. It tells pictures and fonts by their content. */
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** Call it before the app is ready. Relative addresses need a standard scheme, and gamepads a secure one. */
export function declarePageProtocol(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** Serves the files under one folder, and no others. */
export function servePage(folder: string): void {
  protocol.handle(SCHEME, ({ url }) => respond(folder, url).catch(notFound));
}

async function respond(folder: string, url: string): Promise<Response> {
  const { host, pathname } = new URL(url);
  const file = path.join(folder, decodeURIComponent(pathname));
  if (host !== HOST || !file.startsWith(folder + path.sep)) return notFound();
  const type = CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream';
  return new Response(await readFile(file), { headers: { 'Content-Type': type } });
}

function notFound(): Response {
  return new Response(null, { status: 404 });
}
