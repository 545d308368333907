// The published typings pull in all of Node's, which the model must not see. This is the part that we use.
export function legacyHookDecode(bytes: Uint8Array, encoding: string): string;
