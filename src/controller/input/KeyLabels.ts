import { axisOf, HAT, padButtonOf, WHEEL } from './codes';

const PAD_LABELS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Select',
  'Start',
  'L3',
  'R3',
  '↑',
  '↓',
  '←',
  '→',
];

const HAT_LABELS: Readonly<Record<number, string>> = {
  [HAT.up]: 'Hat up',
  [HAT.down]: 'Hat down',
  [HAT.left]: 'Hat left',
  [HAT.right]: 'Hat right',
};

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ControlLeft: 'Ctrl',
  AltLeft: 'Alt',
  AltRight: 'AltGr',
  Mouse0: 'Click',
  Mouse1: 'Mid click',
  Mouse2: 'Right click',
  [WHEEL.up]: 'Wheel up',
  [WHEEL.down]: 'Wheel down',
};

/** Chromium's `navigator.keyboard`, which TypeScript's DOM types lack. */
export interface KeyboardLayoutSource {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** Keys are bound by where they are and named by what is printed on them, so WASD reads ZQSD on AZERTY. */
export class KeyLabels {
  private layout: ReadonlyMap<string, string> = new Map();

  /** True if a name has changed. Where the system will not tell, those of a US keyboard stand. */
  async learnLayout({ keyboard }: KeyboardLayoutSource): Promise<boolean> {
    const layout = (await keyboard?.getLayoutMap().catch(() => undefined)) ?? this.layout;
    const letters = [...layout.keys()].filter((code) => code.startsWith('Key'));
    const before = letters.map((code) => this.of(code));
    this.layout = layout;
    return letters.some((code, index) => this.of(code) !== before[index]);
  }

  of(code: string): string {
    const button = padButtonOf(code);
    if (button !== null) return padLabelOf(button);
    // AZERTY's number row gives symbols unless shifted, but players know it by its digits.
    const printed = code.startsWith('Digit') ? undefined : this.layout.get(code)?.toUpperCase();
    return NAMES[code] ?? printed ?? code.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'Num ');
  }
}

function padLabelOf(button: number): string {
  const way = axisOf(button);
  if (way !== null) return `Axis ${way.axis + 1}${way.sign < 0 ? '-' : '+'}`;
  return PAD_LABELS[button] ?? HAT_LABELS[button] ?? `Button ${button}`;
}
