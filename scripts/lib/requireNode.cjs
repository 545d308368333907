// Loaded before every command, and written so that any Node can parse it. One that is too old for the rest fails
// there with a raw error, or, if it cannot `require` an ES module, in Electron's installer as if it were offline.
'use strict';

const version = process.versions.node.split('.').map(Number);
const major = version[0] || 0;
const minor = version[1] || 0;

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  const needed = 'Pentacade needs Node 22.12 or later, or 20.19 or a later 20';
  console.error(`${needed}, but this is Node ${process.versions.node}.`);
  console.error('Install the current LTS from https://nodejs.org, then try again.');
  process.exit(1);
}
