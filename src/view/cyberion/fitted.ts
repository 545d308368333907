import type { Size } from '../../model/core/geometry';

/** An author's picture may be any size. This is its size once shrunk, if need be, to fit a space. */
export function fitted({ width, height }: Size, mostHeight: number, mostWidth = Infinity): Size {
  const scale = Math.min(1, mostHeight / height, mostWidth / width);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
