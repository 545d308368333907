// Which cells each kind of line has.
import type { When } from '../story/Line';
import type { Subject } from '../story/Subject';
import type { Column } from './columns';

type LineColumn = Column<'Line'>;

interface Form {
  /** What `Who` may name. */
  readonly speakers: readonly Subject['kind'][];
  readonly mayBeNarrated?: true;
  /** It is said only while its `Who` is alive, carried, or still standing. */
  readonly needsSpeaker?: true;
  /** Its `Who` says which scene it belongs to. */
  readonly isOfScene?: true;
  readonly needs: readonly (readonly [column: LineColumn, what: string])[];
  readonly refuses: readonly LineColumn[];
}

/** The words for `When`. An author may write whichever reads best. */
export const WHENS: ReadonlyMap<string, When> = new Map([
  ['talk', 'talk'],
  ['give', 'use'],
  ['show', 'use'],
  ['use', 'use'],
  ['look', 'look'],
  ['explore', 'look'],
  ['arrive', 'arrive'],
  ['lock', 'lock'],
  ['reply', 'reply'],
  ['fall', 'fall'],
  ['hint', 'hint'],
  ['epilogue', 'epilogue'],
]);

export const EFFECT_COLUMNS = ['Ask', 'Set', 'Give', 'Take', 'Open', 'Solve', 'Picture', 'Go'] as const;

const speakers = ['creature', 'object', 'scene'] as const;

export const FORMS: Readonly<Record<When, Form>> = {
  talk: { speakers: ['creature'], needsSpeaker: true, needs: [], refuses: ['With', 'Reply'] },
  use: { speakers: ['creature', 'object'], needsSpeaker: true, needs: [], refuses: ['Reply'] },
  look: { speakers, needsSpeaker: true, needs: [], refuses: ['With', 'Reply'] },
  // With Go, two scenes could throw the hero back and forth for ever.
  arrive: { speakers, needsSpeaker: true, isOfScene: true, needs: [], refuses: ['With', 'Reply', 'Go'] },
  lock: {
    speakers,
    needsSpeaker: true,
    isOfScene: true,
    needs: [['With', 'its way: N, E, S or W']],
    refuses: ['Reply'],
  },
  reply: {
    speakers,
    mayBeNarrated: true,
    needs: [
      ['With', 'the question that it answers, as another line has it under Ask'],
      ['Reply', 'the words to choose'],
    ],
    refuses: [],
  },
  fall: { speakers: ['creature'], mayBeNarrated: true, needs: [], refuses: ['With', 'Reply', 'Ask', 'Go'] },
  hint: {
    speakers,
    mayBeNarrated: true,
    needsSpeaker: true,
    isOfScene: true,
    needs: [],
    refuses: ['With', 'Reply', ...EFFECT_COLUMNS],
  },
  epilogue: {
    speakers: ['scene'],
    mayBeNarrated: true,
    needs: [],
    refuses: ['With', 'Reply', ...EFFECT_COLUMNS],
  },
};
