import { afterEach, expect, test, vi } from 'vitest';
import { Dialogs } from './Dialogs';
import { Switchboard } from './Switchboard';

afterEach(() => vi.unstubAllGlobals());

/** A trial is running, and an editor with unsaved work waits for it. */
function setUp() {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', {});
  const heard: string[] = [];
  const hear = (what: string) => () => void heard.push(what);
  const frame: any = { refresh() {}, openDialog() {}, closeDialog() {} };
  const devices: any = { releaseAll() {}, labels: { learnLayout() {} } };
  const dialogs = new Dialogs(frame, devices);
  const desktop = { quit: hear('quit'), stayOpen: hear('stay'), readyToClose: hear('close') };
  const shell: any = { frame, devices, desktop, records: { settled() {} } };

  const editor = {
    name: 'editor',
    open() {},
    confirmLeaving: (leave: () => void) =>
      dialogs.ask({ title: 'Save?', accent: '#fff', actions: [['Discard', leave]] }),
  };
  const switchboard = new Switchboard(shell, () => {});
  switchboard.connect({ name: 'game', open() {}, pause: hear('pause') });
  switchboard.waiting = editor;
  const close = async () => {
    switchboard.receive({ type: 'closing' });
    await new Promise((resolve) => setTimeout(resolve));
  };
  // Esc gives the first answer, which here is the only one.
  return { switchboard, dialogs, heard, close, discard: () => dialogs.cancel() };
}

test('with nothing to ask, the run is paused and the window closes at once', async () => {
  const { switchboard, heard, close } = setUp();
  switchboard.waiting = null;
  await close();
  expect(heard).toEqual(['pause', 'close']);
});

test('unsaved work holds the window open until the player has answered', async () => {
  const { heard, close, discard } = setUp();
  await close();
  discard();
  await close();
  expect(heard).toEqual(['pause', 'stay', 'quit', 'close']);
});

test('closing twice asks once', async () => {
  const { dialogs, close, discard } = setUp();
  await close();
  await close();
  discard();
  expect(dialogs.isOpen).toBe(false);
});

test('if the window stays open after all, the waiting work is asked about again', async () => {
  const { dialogs, close, discard } = setUp();
  await close();
  discard();
  await close();
  await close();
  expect(dialogs.isOpen).toBe(true);
});
