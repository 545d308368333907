// The published typings pull in all of Node's, which the model must not see. This is the part that we use.
declare module 'papaparse' {
  interface UnparseOptions {
    readonly escapeFormulae?: RegExp;
    readonly delimiter?: string;
    readonly quotes?: boolean;
  }

  interface ParsedRow {
    readonly data: string[];
    readonly errors: readonly unknown[];
  }

  interface ParseOptions {
    readonly delimiter: string;
    readonly newline: string;
    readonly fastMode: boolean;
    step(row: ParsedRow): void;
  }

  const Papa: {
    parse(text: string, options: ParseOptions): void;
    unparse(rows: readonly (readonly (string | number)[])[], options?: UnparseOptions): string;
  };
  export default Papa;
}
