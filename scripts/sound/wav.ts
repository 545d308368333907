import { sumOf } from '../../src/model/core/sumOf';

const HEADER_BYTES = 44;

/** Left and right. */
export type Channels = readonly Float32Array[];

/** A 16-bit stereo WAV file, as text that can leave the page. */
export function toWavBase64(channels: Channels, sampleRate: number): string {
  const dataBytes = sumOf(channels, (samples) => 2 * samples.length);
  const bytes = new Uint8Array(HEADER_BYTES + dataBytes);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // bytes of format
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 2, true); // channels
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * 4, true); // bytes a second
  view.setUint16(32, 4, true); // bytes a frame
  view.setUint16(34, 16, true); // bits a sample
  view.setUint32(40, dataBytes, true);
  for (const [channel, samples] of channels.entries()) {
    samples.forEach((sample, frame) => {
      view.setInt16(HEADER_BYTES + frame * 4 + channel * 2, Math.max(-1, Math.min(1, sample)) * 0x7fff, true);
    });
  }
  // Electron has this; the ES2023 types do not.
  return (bytes as unknown as { toBase64(): string }).toBase64();
}
