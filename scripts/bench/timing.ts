/** In milliseconds. */
export function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The value that `rank` in a hundred of the samples do not exceed; 50 is the median. */
export function percentile(samples: readonly number[], rank: number): number {
  const index = Math.max(0, Math.ceil((samples.length * rank) / 100) - 1);
  return samples.toSorted((a, b) => a - b)[index] ?? NaN;
}
