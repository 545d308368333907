// npm run package
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { command } from './lib/command.mjs';
import { isCondaElectron } from './lib/condaElectron.mjs';
import { findElectron, versionOf } from './lib/electronBinary.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';
import { buildForRelease, bytesIn, RELEASE } from './package/release.mjs';
import { buildTargets, TARGETS } from './package/targets.mjs';

await command(async () => {
  await buildForRelease();
  ensureSystemPackages('play');
  const binary = await findElectron();

  rmSync(RELEASE, { recursive: true, force: true });
  const misses = buildTargets(TARGETS, binary);

  console.log(`\nBuilt on Electron ${versionOf(binary)}:`);
  for (const name of readdirSync(RELEASE).filter((entry) => /^pentacade|unpacked$/.test(entry))) {
    console.log(`  release/${name}  ${Math.round(bytesIn(path.join(RELEASE, name)) / 1e6)} MB`);
  }
  console.log(['Not built:', ...misses].join('\n  '));
  if (isCondaElectron(binary)) {
    console.log("\nNOT FOR A PUBLIC RELEASE: this Electron is conda-forge's, which draws in software.");
  }
});
