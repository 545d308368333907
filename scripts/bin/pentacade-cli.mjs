#!/usr/bin/env node
// The headless tool, as installed by npm. It is imported late, as an old Node could not even parse it.
import '../lib/requireNode.cjs';

void import(new URL('../../dist/cli/main.js', import.meta.url).href);
