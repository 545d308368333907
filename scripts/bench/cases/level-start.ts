import { inElectron } from '../inElectron';
import type { Row } from '../Row';

export function measure(): Promise<Row[]> {
  return inElectron(new URL('level-start.page.ts', import.meta.url));
}
