#!/usr/bin/env node
// The game is imported late, as an old Node could not even parse it.
import '../lib/requireNode.cjs';

void import('./play.mjs');
