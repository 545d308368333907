import { Workbench } from '../workbench/Workbench';
import type { Row } from './Row';

interface PageCase {
  measure(): Row[] | Promise<Row[]>;
}

/** Runs the `measure` that a module exports in a real window: 1280x720, drawn in software. */
export function inElectron(module: URL): Promise<Row[]> {
  return Workbench.use(module, (bench: Workbench<PageCase>) => bench.call('measure'));
}
