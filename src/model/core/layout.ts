/** Set by the build: see `scripts/lib/modelLayout.mjs`. */
declare const MODEL_LAYOUT: string;

/**
 * A mark of the classes and fields that this build's snapshots are made of. Any edit of the model changes it.
 * A snapshot with another mark is never opened: its world is rebuilt from the inputs.
 */
export function currentLayout(): string {
  return String(MODEL_LAYOUT);
}
