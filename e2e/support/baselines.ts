// Text and blending differ from one Electron or system to the next, so pictures are compared only like with like.
import { test } from '@playwright/test';
import fs from 'node:fs';
import path from 'node:path';
import { versionOf } from '../../scripts/lib/electronBinary.mjs';
import { electronBinary, ROOT } from './App';

const RECORD = path.join(ROOT, 'e2e/screenshots/taken-on.txt');
const OS_RELEASE = '/etc/os-release';

function describeThisSystem() {
  const release = fs.existsSync(OS_RELEASE) ? fs.readFileSync(OS_RELEASE, 'utf8') : '';
  const field = (name: string) => new RegExp(`^${name}="?([^"\n]*)`, 'm').exec(release)?.[1] ?? [];
  const system = [process.platform, process.arch, field('ID'), field('VERSION_ID')].flat();
  return `Electron ${versionOf(electronBinary())} on ${system.join(' ')}`;
}

/** Why the stored pictures cannot be compared here, if so. Renewing them makes this the system that they are for. */
export function whyNotComparable() {
  const here = describeThisSystem();
  if (['all', 'changed'].includes(test.info().config.updateSnapshots)) fs.writeFileSync(RECORD, `${here}\n`);
  const there = fs.readFileSync(RECORD, 'utf8').trim();
  return here === there ? undefined : `The stored pictures are from ${there}, and this is ${here}.`;
}
