/** Whether text is rows of numbers alone, even with a title, a comment or a slip in it. */
export function isGridOfNumbers(text: string): boolean {
  const lines = text.split(/[\r\n]/).filter((line) => /\d/.test(line) && !/^"?#/.test(line));
  const numeric = lines.filter((line) => !/\p{L}/u.test(line));
  return numeric.length > 0 && numeric.length * 2 >= lines.length;
}
