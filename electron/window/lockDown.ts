import { app, Menu, type Session, type WebContents } from 'electron';

const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

/** Takes away all that a browser has and a game does not need. Call it before the app is ready. */
export function lockDown(devUrl: string | undefined): void {
  // Looking for a proxy is itself a network request.
  app.commandLine.appendSwitch('no-proxy-server');
  // With no requests to make, the network service does not need a process of its own.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  // Nor does sound, with one page to play it. That process would take 15 MB.
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  app.on('session-created', (session) => lockSession(session, devUrl));
  app.on('web-contents-created', (_event, contents) => lockContents(contents, devUrl));
  // The default menu brings reload, close, zoom and the developer tools. On macOS, Quit and paste need a menu.
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }])
      : null,
  );
}

function lockSession(session: Session, devUrl: string | undefined): void {
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.setPermissionCheckHandler(() => false);
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.on('will-download', (event) => event.preventDefault());
  session.webRequest.onBeforeRequest({ urls: NETWORK }, ({ url }, answer) => {
    answer({ cancel: devUrl === undefined || new URL(url).host !== new URL(devUrl).host });
  });
}

function lockContents(contents: WebContents, devUrl: string | undefined): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => {
    const isHotReload = devUrl !== undefined && event.url === contents.getURL();
    if (!isHotReload) event.preventDefault();
  });
}
