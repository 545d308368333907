import type { FakeDesktop } from './FakeDesktop';

/** A slow disk: these requests are carried out at once, but not answered until the function that this gives is called. */
export function slowed(desktop: FakeDesktop, ...requests: (keyof FakeDesktop)[]) {
  let answer = () => {};
  const answered = new Promise<void>((resolve) => (answer = resolve));
  for (const name of requests) {
    const request = (desktop[name] as any).bind(desktop);
    Object.assign(desktop, {
      [name]: async (...values) => (await Promise.all([request(...values), answered]))[0],
    });
  }
  return () => {
    answer();
    return new Promise((resolve) => setImmediate(resolve));
  };
}
