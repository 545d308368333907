import type { Settings } from '../../model/records/Settings';
import type { Hint } from '../widgets/KeyHints';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, strip } from '../widgets/rects';
import { Slider } from '../widgets/Slider';
import { Toggle } from '../widgets/Toggle';
import type { Scene } from '../widgets/WidgetLayer';
import type { Rect } from '../../model/core/geometry';
import { CONTENT, footer, heading, type Action } from './parts';

const PANEL = narrowed(strip(CONTENT, 70, 390), 720);

export interface SettingsSheet {
  readonly accent: string;
  readonly settings: Settings;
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
  const row = (index: number): Rect => strip(inset(PANEL, 16), index * 52.5, 43);
  return {
    accent,
    focus: 'Music volume',
    widgets: [
      heading('Settings', accent),
      new Panel(PANEL),
      new Slider(row(0), {
        label: 'Music volume',
        percent: settings.musicVolume,
        onChange: (musicVolume) => onChange({ musicVolume }),
      }),
      new Slider(row(1), {
        label: 'Effects volume',
        percent: settings.effectsVolume,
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
      ...footer(sheet.actions, sheet.hints),
    ],
  };
}
