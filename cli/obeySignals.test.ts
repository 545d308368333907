import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.skipIf(process.platform === 'win32')('Ctrl+C ends the tool in the middle of its work', () => {
  const script = `
    import 'atomically';
    import { obeySignals } from './cli/obeySignals.ts';
    obeySignals();
    process.kill(process.pid, 'SIGINT');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5000);
    console.log('It worked on.');`;
  const { signal, stdout } = spawnSync(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '-e', script],
    {
      encoding: 'utf8',
    },
  );
  expect([signal, stdout]).toEqual(['SIGINT', '']);
});
