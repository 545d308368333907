/* oxlint-disable no-restricted-globals -- It keeps a library off the console, and writes nothing there itself. */
declare const console: Record<'log' | 'warn' | 'error', unknown>;

/** Calls a library that prints remarks of its own, and has no option not to. `work` must not be asynchronous. */
export function quietly<Result>(work: () => Result): Result {
  const { log, warn, error } = console;
  console.log = console.warn = console.error = (): void => {};
  try {
    return work();
  } finally {
    Object.assign(console, { log, warn, error });
  }
}
