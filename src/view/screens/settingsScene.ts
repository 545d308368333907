import type { Rect } from '../../model/core/geometry';
import type { Settings } from '../../model/records/Settings';
import { INKS } from '../theme';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, strip } from '../widgets/rects';
import { Slider } from '../widgets/Slider';
import { Toggle } from '../widgets/Toggle';
import type { Scene } from '../widgets/WidgetLayer';
import { CONTENT, footer, heading, type Action } from './parts';

const PANEL = narrowed(strip(CONTENT, 56, 412), 720);
const ROW = { pitch: 31, height: 27 };
const FIRST_ASSIST_ROW = 9;
const CAPTION_HEIGHT = 26;

export interface SettingsSheet {
  readonly accent: string;
  readonly settings: Settings;
  readonly slowestPercent: number;
  readonly deadZoneRange: { readonly least: number; readonly most: number };
  /** As they are in effect, whether the player or the system chose them. */
  readonly fullScreen: boolean;
  readonly reducedMotion: boolean;
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChange: (change: Partial<Settings>) => void;
  readonly onFullScreen: (on: boolean) => void;
}

export function settingsScene(sheet: SettingsSheet): Scene {
  const { accent, settings, onChange } = sheet;
  const inner = inset(PANEL, 12, 9);
  const row = (index: number): Rect =>
    strip(inner, index * ROW.pitch + (index < FIRST_ASSIST_ROW ? 0 : CAPTION_HEIGHT), ROW.height);
  return {
    accent,
    focus: 'Music volume',
    widgets: [
      heading('Settings', accent),
      new Panel(PANEL),
      new Slider(row(0), {
        label: 'Music volume',
        percent: settings.musicVolume,
        least: 0,
        onChange: (musicVolume) => onChange({ musicVolume }),
      }),
      new Slider(row(1), {
        label: 'Effects volume',
        percent: settings.effectsVolume,
        least: 0,
        onChange: (effectsVolume) => onChange({ effectsVolume }),
      }),
      new Toggle(row(2), {
        label: 'Mute',
        note: 'Silences everything, and keeps the volumes',
        on: settings.muted,
        onChange: (muted) => onChange({ muted }),
      }),
      new Toggle(row(3), {
        label: 'Full screen',
        note: 'F11 or Alt+Enter at any time',
        on: sheet.fullScreen,
        onChange: sheet.onFullScreen,
      }),
      new Toggle(row(4), {
        label: 'Scanlines',
        note: 'The look of an arcade monitor',
        on: settings.scanlines,
        onChange: (scanlines) => onChange({ scanlines }),
      }),
      new Toggle(row(5), {
        label: 'Reduced motion',
        note: 'No shake, no flashes, and a still menu',
        on: sheet.reducedMotion,
        onChange: (reducedMotion) => onChange({ reducedMotion }),
      }),
      new Toggle(row(6), {
        label: 'Hold to fire',
        note: 'When off, each shot takes a press',
        on: settings.holdToFire,
        onChange: (holdToFire) => onChange({ holdToFire }),
      }),
      new Toggle(row(7), {
        label: 'Gamepads',
        note: 'When off, every pad, wheel and joystick is ignored',
        on: settings.gamepads,
        onChange: (gamepads) => onChange({ gamepads }),
      }),
      new Slider(row(8), {
        label: 'Stick dead zone',
        percent: settings.deadZonePercent,
        ...sheet.deadZoneRange,
        onChange: (deadZonePercent) => onChange({ deadZonePercent }),
      }),
      new Label(
        strip(inner, FIRST_ASSIST_ROW * ROW.pitch, CAPTION_HEIGHT - 2),
        'Assists: a run that uses one is ranked in a table of its own',
        { tag: 'h2', size: 15, colour: INKS.gold, align: 'center' },
      ),
      new Slider(row(9), {
        label: 'Game speed',
        percent: settings.speedPercent,
        least: sheet.slowestPercent,
        onChange: (speedPercent) => onChange({ speedPercent }),
      }),
      new Toggle(row(10), {
        label: 'Invincibility',
        note: 'Nothing can harm you',
        on: settings.invincible,
        onChange: (invincible) => onChange({ invincible }),
      }),
      new Toggle(row(11), {
        label: 'Rewind',
        note: 'Lets you hold a key to turn back time',
        on: settings.rewind,
        onChange: (rewind) => onChange({ rewind }),
      }),
      ...footer(sheet.actions, sheet.hints),
    ],
  };
}
