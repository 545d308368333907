function luminanceOf(colour: string) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

/** The contrast ratio of two `#rrggbb` colours, as WCAG defines it. */
export function contrastOf(a: string, b: string) {
  const levels = [luminanceOf(a) + 0.05, luminanceOf(b) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}
