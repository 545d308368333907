/** Work that is too long for one pause between frames. It yields wherever it can be put down. */
export type Steps<Result> = Generator<unknown, Result>;

/** For when the result is needed now. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done === true) return value;
  }
}
