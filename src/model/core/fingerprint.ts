/** Sixteen hex digits that tell one text from another. It guards against accidents, not against cheats. */
export function fingerprint(text: string): string {
  let high = 0x811c_9dc5;
  let low = 0x2545_f491;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    high = Math.imul(high ^ code, 0x0100_0193);
    low = Math.imul(low ^ code, 0x5bd1_e995);
    low ^= low >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
