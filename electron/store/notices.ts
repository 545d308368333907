// What the store tells the player. Each text fits in about 200 characters.
import type { Notice } from '../../src/model/records/bridge';

export type Notify = (notice: Notice) => void;

const WRITING = 'writing';

function problem(subject: string, text: string): Notice {
  return { subject, tone: 'problem', text };
}

function whereKept(keptAs: string | undefined): string {
  return keptAs === undefined ? 'It was left where it is.' : `It is kept as ${keptAs} in the data folder.`;
}

export function damagedNotice(
  name: string,
  cause: string,
  keptAs: string | undefined,
  restored: boolean,
): Notice {
  const outcome = restored
    ? 'Its last good copy is back in use.'
    : 'There was no good copy, so it starts afresh.';
  return problem(name, `${name} ${cause}. ${outcome} ${whereKept(keptAs)}`);
}

export function missingNotice(name: string, copyName: string): Notice {
  return problem(
    name,
    `${name} was missing. Its last good copy is back in use. To start afresh, delete ${copyName} as well.`,
  );
}

export function newerNotice(name: string, sideName: string): Notice {
  return problem(
    name,
    `${name} is from a newer version of Pentacade and was left untouched. Until you update, changes go to ${sideName}.`,
  );
}

/** These share a subject, because a locked folder makes every file unreadable at once. */
export function unreadableNotice(name: string, cause: string, sideName: string): Notice {
  return problem(
    'reading',
    `${name} could not be read: ${cause}. It was left untouched. For now, changes go to ${sideName}.`,
  );
}

export function unusableSaveNotice(name: string, cause: string, keptAs: string | undefined): Notice {
  return problem(
    name,
    `The saved game could not be continued: ${cause.replace(/\.$/, '')}. ${whereKept(keptAs)}`,
  );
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
