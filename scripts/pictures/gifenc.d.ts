// The package has no typings. This is the part that we use.
declare module 'gifenc' {
  type Palette = number[][];

  const gifenc: {
    readonly GIFEncoder: () => {
      writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
      finish(): void;
      bytes(): Uint8Array;
    };
    readonly quantize: (rgba: Uint8Array, colours: number) => Palette;
    readonly applyPalette: (rgba: Uint8Array, palette: Palette) => Uint8Array;
  };
  export default gifenc;
}
