import { EventEmitter } from 'node:events';
import { setImmediate as settle } from 'node:timers/promises';
import { powerMonitor } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { CloseSequence } from './CloseSequence';

const { app, dialog } = vi.hoisted(() => ({
  app: { quit: vi.fn(), commandLine: { appendSwitch: vi.fn() } },
  dialog: { showMessageBox: vi.fn() },
}));

vi.mock('electron', async () => ({
  app,
  dialog,
  powerMonitor: new (await import('node:events')).EventEmitter(),
}));

function open({ pageAgrees = true, unwritten = [] as object[] } = {}) {
  const steps: string[] = [];
  const step = (name: string, result?: unknown) => async () => {
    steps.push(name);
    return result;
  };
  const window = Object.assign(new EventEmitter(), { destroy: step('destroy') });
  const signals = new EventEmitter();
  vi.spyOn(process, 'removeAllListeners').mockReturnValue(signals as any);
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const page = { prepareToClose: step('page stores', pageAgrees), send: step('back') };
  const loader = { stopRecovering: vi.fn() };
  const parts: any = {
    window,
    page,
    store: { flush: step('flush', unwritten) },
    held: { commit: step('held save') },
    memory: { remember() {} },
    loader,
  };
  new CloseSequence(parts).install();

  const sources = { window, signals, powerMonitor };
  /** Gives whether the system was asked to wait. */
  const emit = async (source: keyof typeof sources, name: string, reasons = ['shutdown']) => {
    const event = { reasons, preventDefault: vi.fn() };
    sources[source].emit(name, event);
    await settle();
    return event.preventDefault.mock.calls.length > 0;
  };
  return { steps, emit, loader };
}

afterEach(() => {
  vi.resetAllMocks();
  powerMonitor.removeAllListeners();
});

test.each([
  ['window', 'close', true],
  ['window', 'query-session-end', true],
  ['window', 'session-end', false],
  ['powerMonitor', 'shutdown', true],
  ['signals', 'SIGTERM', false],
] as const)('%s: %s stores everything before the window goes', async (source, name, holdsOff) => {
  const { steps, emit } = open();
  expect(await emit(source, name)).toBe(holdsOff);
  expect(steps).toEqual(['page stores', 'held save', 'flush', 'destroy']);
  expect(app.quit).toHaveBeenCalledOnce();
});

test('when Windows asks to shut down, an unsaved map holds the window open until it insists', async () => {
  const { steps, emit } = open({ pageAgrees: false });
  await emit('window', 'query-session-end');
  expect(steps.splice(0)).toEqual(['page stores', 'back']);
  await emit('window', 'session-end');
  expect(steps).toEqual(['page stores', 'held save', 'flush', 'destroy']);
});

test.each([
  ['window', 'query-session-end'],
  ['window', 'session-end'],
  ['powerMonitor', 'shutdown'],
  ['signals', 'SIGHUP'],
] as const)('%s: a forced %s asks nobody, and outlives Chromium’s other processes', async (source, name) => {
  const { steps, emit, loader } = open({ pageAgrees: false, unwritten: [{ name: 'a', cause: 'b' }] });
  await emit(source, name, ['critical']);
  expect(steps).toEqual(['page stores', 'held save', 'flush', 'destroy']);
  expect(dialog.showMessageBox).not.toHaveBeenCalled();
  expect(loader.stopRecovering).toHaveBeenCalled();
  expect(app.commandLine.appendSwitch).toHaveBeenCalledWith('disable-gpu-process-crash-limit');
});
