import { ModuleWindow } from '../window/ModuleWindow';
import type { Row } from './Row';

interface PageCase {
  measure(): Row[] | Promise<Row[]>;
}

/** Runs the `measure` that a module exports in a real window: 1280x720, drawn in software. */
export function inElectron(module: URL): Promise<Row[]> {
  return ModuleWindow.use(module, (bench: ModuleWindow<PageCase>) => bench.call('measure'));
}
