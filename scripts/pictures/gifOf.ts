import { decode } from 'fast-png';
import gifenc from 'gifenc';

const { GIFEncoder, quantize, applyPalette } = gifenc;

/** Every other pixel of a 1280x720 window is the games' own pixels, near enough. */
const SHRINK = 2;

/** The palette's last entry, for a pixel that is as it was in the frame before. */
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;

export function gifOf(pngs: readonly Uint8Array[], secondsAFrame: number): Uint8Array {
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const png of pngs) {
    const { width, height, rgba } = shrunk(png);
    const pixels = new Uint32Array(rgba.buffer);
    const palette = quantize(rgba, UNCHANGED);
    const indexes = applyPalette(rgba, palette).map((index, at) =>
      pixels[at] === before?.[at] ? UNCHANGED : index,
    );
    while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
    const overlay = { transparent: true, transparentIndex: UNCHANGED, dispose: KEEP_LAST_FRAME };
    gif.writeFrame(indexes, width, height, { palette, delay: secondsAFrame * 1000, ...overlay });
    before = pixels;
  }
  gif.finish();
  return gif.bytes();
}

function shrunk(png: Uint8Array): { width: number; height: number; rgba: Uint8Array } {
  const { data, channels, ...size } = decode(png);
  const [width, height] = [size.width / SHRINK, size.height / SHRINK];
  const rgba = new Uint8Array(width * height * 4).fill(0xff);
  for (let at = 0; at < width * height; at++) {
    const from = (Math.floor(at / width) * size.width + (at % width)) * SHRINK * channels;
    rgba.set(data.subarray(from, from + 3), at * 4);
  }
  return { width, height, rgba };
}
