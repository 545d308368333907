import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { ModuleWindow } from '../window/ModuleWindow';
import type * as render from './render';

const VIEW = path.join(import.meta.dirname, '../../src/view');

/** The shell's folder of src/view, and that of each game that has sound. */
export const SOUND_FOLDERS = [
  'audio',
  ...readdirSync(VIEW).filter((folder) => existsSync(path.join(VIEW, folder, 'sound'))),
];

export type Studio = ModuleWindow<Pick<typeof render, 'renderAll'>>;

/** A real Electron with the game's sounds loaded, ready to render them. */
export function openStudio(): Promise<Studio> {
  return ModuleWindow.open(new URL('render.ts', import.meta.url));
}

const AUDIBLE = 0.03;
const SILENT = 0.001;
const FULL_SCALE = 1;

/** Every sound must be heard, never clip, and stop. */
export function faultsOf({ name, peak, finalPeak }: render.Take): string[] {
  const demands = [
    [peak > AUDIBLE, `${name} cannot be heard: its peak is ${peak}.`],
    [peak < FULL_SCALE, `${name} clips: its peak is ${peak}.`],
    [finalPeak < SILENT, `${name} does not stop: ${finalPeak} is left at its end.`],
  ] as const;
  return demands.flatMap(([isMet, fault]) => (isMet ? [] : fault));
}
