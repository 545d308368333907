// npm runs this before it packs the project, which it also does to install from a git URL.
import { command } from './lib/command.mjs';
import { buildForRelease } from './package/buildForRelease.mjs';

// It runs after `npm ci` too, where every command that follows builds what it needs.
if (process.env.npm_command !== 'ci') await command(buildForRelease);
