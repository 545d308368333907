// Recorded runs that hold each version of each mode's rules in place. docs/old-runs.md says how to add one.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXPECTED, rulesOf } from '../../../tests/released/testing/samples';
import { newestVersionOf, oldestVersionOf } from '../../model/core/modes';
import { ALL_RULES } from '../../model/games';
import { replayFromBytes } from '../../model/records/replayFile';
import { verifyReplay } from '../../model/replay/verifyReplay';

const FOLDER = new URL('kept/', import.meta.url);
const KEPT = readdirSync(FOLDER)
  .map((name) => [name, replayFromBytes(readFileSync(new URL(name, FOLDER)), name)] as const)
  .filter(([, { game, rulesVersion }]) => rulesVersion >= oldestVersionOf(rulesOf(game)));

test.each(KEPT)(
  '%s verifies; if a rule was meant to change, give its mode a new version',
  (_name, replay) => {
    expect(verifyReplay(rulesOf(replay.game), replay).differences).toEqual([]);
  },
);

test.each(ALL_RULES.map((rules) => [rules.id, rules] as const))(
  'every version of every mode of %s has a kept or a released run',
  (game, rules) => {
    const recorded = [...KEPT.map(([, replay]) => replay), ...Object.values<any>(EXPECTED.replays)].map(
      (run) => `${run.game} ${run.mode} ${run.rulesVersion ?? 1}`,
    );
    for (const { id } of rules.modes) {
      for (let version = oldestVersionOf(rules); version <= newestVersionOf(rules, id); version++)
        expect(recorded).toContain(`${game} ${id} ${version}`);
    }
  },
);
