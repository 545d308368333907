// What the store tells the player. Each text fits in about 200 characters.
import { posix } from 'node:path';
import type { Notice } from '../../src/model/records/bridge';

export type Notify = (notice: Notice) => void;

const WRITING = 'writing';

function problem(subject: string, text: string): Notice {
  return { subject, tone: 'problem', text };
}

/** The folder is left out where the text has named it already. */
function whereKept(named: string, keptAs: string | undefined): string {
  if (keptAs === undefined) return 'It was left where it is.';
  const isBeside = named.includes('/') && posix.dirname(named) === posix.dirname(keptAs);
  return `It is kept as ${isBeside ? `${posix.basename(keptAs)} beside it` : `${keptAs} in the data folder`}.`;
}

const OUTCOMES = {
  restored: 'Its last good copy is back in use.',
  salvaged: 'All that was sound in it is in use.',
  afresh: 'There was no good copy, so it starts afresh.',
} as const;

export function damagedNotice(
  name: string,
  cause: string,
  keptAs: string | undefined,
  outcome: keyof typeof OUTCOMES,
): Notice {
  return problem(name, `${name} ${cause}. ${OUTCOMES[outcome]} ${whereKept(name, keptAs)}`);
}

export function missingNotice(name: string, copyName: string): Notice {
  return problem(
    name,
    `${name} was missing. Its last good copy is back in use. To start afresh, delete ${posix.basename(copyName)} as well.`,
  );
}

export function newerNotice(name: string, sideName: string): Notice {
  return problem(
    name,
    `${name} is from a newer version of Pentacade and was left untouched. Until you update, changes go to ${posix.basename(sideName)}.`,
  );
}

/** These share a subject, because a locked folder makes every file unreadable at once. */
export function unreadableNotice(name: string, cause: string, sideName: string): Notice {
  return problem(
    'reading',
    `${name} could not be read: ${cause}. It was left untouched. For now, changes go to ${posix.basename(sideName)}.`,
  );
}

/** For a file of the old layout, which is taken in when it can be read. */
export function notTakenInNotice(name: string, cause: string | undefined): Notice {
  const why = cause === undefined ? 'is from a newer version of Pentacade' : `could not be read: ${cause}`;
  return problem(name, `${name} ${why}. It was left untouched.`);
}

export function unusableSaveNotice(
  name: string,
  cause: string,
  keptAs: string | undefined,
  hasCopy: boolean,
): Notice {
  const outcome = hasCopy ? 'Its good copy is back in use.' : whereKept('', keptAs);
  return problem(name, `The saved game could not be continued: ${cause.replace(/\.$/, '')}. ${outcome}`);
}

export function newProfileNotice(name: string, refusal: string | null): Notice {
  if (refusal !== null) return problem('profile', `There is no profile called ${name}. ${refusal}`);
  return {
    subject: 'profile',
    tone: 'news',
    text: `There was no profile called ${name}, so it has been added.`,
  };
}

export function cannotWriteNotice(name: string, cause: string): Notice {
  return problem(
    WRITING,
    `${name} could not be saved: ${cause}. You can play on; Pentacade will keep trying.`,
  );
}

export const WRITTEN_AT_LAST: Notice = {
  subject: WRITING,
  tone: 'news',
  text: 'Saving works again. Everything has been saved.',
};

export const DRAFTS_NOTICE: Notice = {
  subject: 'shelf',
  tone: 'news',
  text: 'Work that was not saved is waiting in the Workshop, as a draft.',
};
