// When a graphics driver resets, as after sleep or a change of card, the browser gives each canvas back blank.

let resets = 0;
const listeners: (() => void)[] = [];

/** A picture is sound only while this is what it was when the picture was painted. */
export function graphicsResets(): number {
  return resets;
}

/** Any blank picture may have been copied into others since, so one is enough to spoil them all. */
export function reportGraphicsReset(): void {
  resets++;
  for (const listener of listeners) listener();
}

export function onGraphicsReset(listener: () => void): void {
  listeners.push(listener);
}

/** For whatever holds pictures between frames: gives the same value each time, and a new one after a reset. */
export function keptUntilReset<Value>(make: () => Value): () => Value {
  let kept: { readonly value: Value; readonly resets: number } | undefined;
  return () => {
    if (kept?.resets !== resets) kept = { value: make(), resets };
    return kept.value;
  };
}
