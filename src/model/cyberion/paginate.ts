import { PAGE_LETTERS } from './tuning';

/** Where a text may be cut, best first: after a sentence, after a word, after any character. */
const CUTS = [/(?<=[.!?…؟]["'”’]?\s)|(?<=[。！？])/u, /(?<=\s)/u, /(?!\p{M})/u, /(?:)/u];

/** Chinese, Japanese and Korean characters, and emoji. */
const WIDE = /[\u2e80-\ud7ff\uff00-\uff60]/g;

/** Cuts a text into pages that fit the text box. A line break always starts a new page. */
export function paginate(text: string): string[] {
  return text
    .split('\n')
    .flatMap((paragraph) => pack(paragraph, 0))
    .map((page) => page.trim())
    .filter((page) => page !== '');
}

function pack(text: string, fineness: number): string[] {
  const cut = CUTS[fineness];
  if (fits(text) || cut === undefined) return [text];
  const pages = [''];
  for (const piece of text.split(cut).flatMap((part) => pack(part, fineness + 1))) {
    const page = pages.pop() ?? '';
    pages.push(...(fits(page + piece) ? [page + piece] : [page, piece]));
  }
  return pages;
}

function fits(text: string): boolean {
  return text.length + (text.match(WIDE)?.length ?? 0) <= PAGE_LETTERS;
}
