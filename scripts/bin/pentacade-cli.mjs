#!/usr/bin/env node
// The headless tool, as installed by npm.
await import(new URL('../../dist/cli/main.js', import.meta.url).href);
