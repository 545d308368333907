/** Resolves as soon as it can be drawn. `decode()` would also wait for the next frame, which holds up a launch. */
export function loadImage(source: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error('A picture could not be loaded.'));
    image.src = source;
  });
}
