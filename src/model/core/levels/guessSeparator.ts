/** On a tie the earlier wins: a comma is the likeliest to be there for another reason. */
const SEPARATORS = ['\t', ';', '|', ','] as const;

const SAMPLED_CHARACTERS = 65_536;

/** The separator that the most lines hold; among equals, the one that the most lines come to first. */
export function guessSeparator(text: string): string {
  const lines = text
    .slice(0, SAMPLED_CHARACTERS)
    .replace(/"[^"]*"/g, 'q')
    .split('\n')
    .filter((line) => !line.startsWith('#'))
    .map(separatorsIn);
  const tallies = SEPARATORS.map((separator) => ({
    separator,
    holding: lines.filter((line) => line.includes(separator)).length,
    leading: lines.filter((line) => line.startsWith(separator)).length,
  }));
  const best = tallies.reduce((a, b) => ((b.holding - a.holding || b.leading - a.leading) > 0 ? b : a));
  return best.holding === 0 ? ',' : best.separator;
}

/** Indents are left out, and so are commas between digits if anything else could separate the line. */
function separatorsIn(line: string): string {
  const marksOf = (text: string): string => text.replace(/[^\t;|,]/g, '');
  return marksOf(line.trim().replace(/(?<=\d),(?=\d)/g, '')) || marksOf(line.trim());
}
