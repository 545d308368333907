import type { HelpTopic } from '../GameLook';

const TOPICS_ON_A_PAGE = 4;

export interface HelpPage {
  /** Undefined on a page about the game in general. */
  readonly mode: string | undefined;
  readonly topics: readonly HelpTopic[];
}

/** A mode's own topics start on a new page. */
export function helpPagesOf(all: readonly HelpTopic[]): HelpPage[] {
  return [...new Set(all.map(({ mode }) => mode))].flatMap((mode) => {
    const topics = all.filter((topic) => topic.mode === mode);
    return Array.from({ length: Math.ceil(topics.length / TOPICS_ON_A_PAGE) }, (_, page) => ({
      mode,
      topics: topics.slice(page * TOPICS_ON_A_PAGE, (page + 1) * TOPICS_ON_A_PAGE),
    }));
  });
}
