// A chapter's inputs, one JSON text a tick, as packed lines of `COUNT JSON`.
import { pack, unpack } from './compression';
import { CHAPTER_TICKS } from './StoredRun';

export function packInputs(inputs: readonly string[]): string {
  const lines: string[] = [];
  let start = 0;
  inputs.forEach((input, index) => {
    if (inputs[index + 1] === input) return;
    lines.push(`${index + 1 - start} ${input}`);
    start = index + 1;
  });
  return pack(lines.join('\n'));
}

export function unpackInputs(packed: string, mostTicks = CHAPTER_TICKS): string[] {
  const inputs: string[] = [];
  for (const [, count, input = ''] of unpack(packed).matchAll(/^(\d+) (.*)$/gm)) {
    const end = inputs.length + Number(count);
    if (end > mostTicks) throw new Error('A chapter of the recording is too long.');
    while (inputs.length < end) inputs.push(input);
  }
  return inputs;
}
