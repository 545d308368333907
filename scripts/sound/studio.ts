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
