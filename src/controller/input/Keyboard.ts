import { mergeTwins } from './codes';
import type { PressListener } from './PressListener';

export class Keyboard {
  /** Keys that went down on this screen. Any other key that repeats was held as the screen opened. */
  private readonly pressedHere = new Set<string>();

  constructor(
    window: EventTarget,
    private readonly listener: PressListener,
  ) {
    window.addEventListener('keydown', (event) => this.onKeyDown(event as KeyboardEvent));
    window.addEventListener('keyup', (event) => this.onKeyUp(event as KeyboardEvent));
  }

  /** Keys that are down now do nothing until they are released. */
  forgetHeldKeys(): void {
    this.pressedHere.clear();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || (event.altKey && event.code === 'Enter')) return;
    const code = mergeTwins(event.code);
    if (event.repeat && !this.pressedHere.has(code)) {
      event.preventDefault();
      return;
    }

    this.pressedHere.add(code);
    const typing = (event.target as Partial<HTMLInputElement> | null)?.type === 'text';
    const shortcut = shortcutOf(event);
    if (this.listener.press({ code, repeat: event.repeat, typing, shift: event.shiftKey, shortcut }))
      event.preventDefault();
  }

  private onKeyUp(event: KeyboardEvent): void {
    // macOS sends no keyup for a key that is released while Cmd is down.
    if (event.code.startsWith('Meta')) this.listener.releaseAll();
    else this.listener.release(mergeTwins(event.code));
  }
}

/** A layout with Latin letters has its own Z, wherever that is. One with none takes the key in a US keyboard's place. */
function shortcutOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  // Windows reports AltGr, which types a character, as Ctrl with Alt.
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const isOtherScript = /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  const letter = isOtherScript ? code.replace(/^Key/, '') : key;
  return shiftKey ? letter.toUpperCase() : letter.toLowerCase();
}
