import type { MapDraft } from './MapDraft';

/** A map as a file, in columns that line up. `parseMap` reads back the same cells and comments. */
export function formatMap({ width, height, codes, comments }: MapDraft): string {
  const above: string[][] = Array.from({ length: height + 1 }, () => []);
  for (const { row, text } of comments) above[Math.min(row, height)]?.push(`# ${text}`.trimEnd());

  const lines = above.flatMap((remarks, y) => {
    const row = Array.from(codes.subarray(y * width, (y + 1) * width), (code) => String(code).padStart(2));
    return y < height ? [...remarks, row.join(' ')] : remarks;
  });
  return `${lines.join('\n')}\n`;
}
