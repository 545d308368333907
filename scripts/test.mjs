// npm test
import { command, Failure, npm } from './lib/command.mjs';
import { runE2e } from './lib/e2e.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';

await command(() => {
  ensurePackages();
  ensureSystemPackages('test');
  for (const script of ['lint', 'types', 'test:unit']) {
    if (npm(`run ${script}`) !== 0) throw new Failure(`\`npm run ${script}\` failed.`);
  }
  return runE2e([]);
});
