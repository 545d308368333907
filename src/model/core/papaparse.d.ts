// The published typings pull in all of Node's, which the model must not see. This is the part that we use.
declare module 'papaparse' {
  interface UnparseOptions {
    readonly escapeFormulae?: RegExp;
  }

  const Papa: {
    unparse(rows: readonly (readonly (string | number)[])[], options?: UnparseOptions): string;
  };
  export default Papa;
}
