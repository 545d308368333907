import path from 'node:path';
import { ModuleWindow } from '../../window/ModuleWindow';
import { installPeer } from '../installPeer';
import type { Row } from '../Row';
import type * as page from './sprites.page';

const PHASER_VERSION = '4.3.0';

export function measure(): Promise<Row[]> {
  const phaser = path.join(
    installPeer('phaser', PHASER_VERSION).replace(/(?<=node_modules.phaser).*$/, ''),
    'dist/phaser.min.js',
  );
  return ModuleWindow.use(
    new URL('sprites.page.ts', import.meta.url),
    async (bench: ModuleWindow<typeof page>) => {
      await bench.page.addScriptTag({ path: phaser });
      const ours = await bench.call('mostHeldByUs');
      const theirs = await bench.call('mostHeldByPhaser');
      const reference = `${ours} sprites; Phaser ${PHASER_VERSION} ${theirs}`;
      return [
        {
          what: 'Rotating sprites held at 60 fps',
          measured: ours / theirs,
          unit: 'x',
          reference,
          target: { atLeast: 2 },
        },
      ];
    },
  );
}
