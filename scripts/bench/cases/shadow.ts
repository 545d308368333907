import { inElectron } from '../inElectron';
import type { Row } from '../Row';

export function measure(): Promise<Row[]> {
  return inElectron(new URL('shadow.page.ts', import.meta.url));
}
