import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { Workbench } from '../workbench/Workbench';
import type * as render from './render';

const VIEW = path.join(import.meta.dirname, '../../src/view');

/** The shell's folder of src/view, and that of each game that has sound. */
export const SOUND_FOLDERS = [
  'audio',
  ...readdirSync(VIEW).filter((folder) => existsSync(path.join(VIEW, folder, 'sound'))),
];

export type Studio = Workbench<Pick<typeof render, 'renderAll'>>;

/** A real Electron with the game's sounds loaded, ready to render them. */
export function openStudio(): Promise<Studio> {
  return Workbench.open(new URL('render.ts', import.meta.url));
}
