/** Breaks text into lines no wider than `width`. A run with no spaces that is wider, such as Chinese, is split. */
export function wrapText(text: string, width: number, measure: (text: string) => number): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd()) <= width;
  const lines: string[] = [];

  for (const paragraph of text.split('\n')) {
    const words = paragraph.match(/\S+\s*/g) ?? [];
    let line = '';
    for (const piece of words.flatMap((word) => (fits(word) ? [word] : charactersIn(word)))) {
      if (line !== '' && !fits(line + piece)) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
    lines.push(line.trimEnd());
  }
  return lines;
}

function charactersIn(word: string): string[] {
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}
