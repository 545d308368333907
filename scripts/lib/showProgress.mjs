const TERMINAL_INTERVAL_MS = 250;
const LOG_INTERVAL_MS = 5000;

/**
 * Shows how much of a download has come: on one line in a terminal, and on a line now and then in a log.
 * @param {string} label
 * @param {() => number} countBytes
 * @param {{ isTTY?: boolean, write(text: string): unknown }} output
 * @returns {() => void} ends it
 */
export function showProgress(label, countBytes, output = process.stderr) {
  const [start, end] = output.isTTY ? ['\r', ''] : ['', '\n'];
  output.write(`${label}${end}`);
  // The count falls when the finished file is moved away.
  let most = 0;
  const timer = setInterval(
    () => {
      most = Math.max(most, countBytes());
      output.write(`${start}${label} ${(most / 1e6).toFixed(1)} MB${end}`);
    },
    output.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS,
  );
  return () => {
    clearInterval(timer);
    if (output.isTTY) output.write('\n');
  };
}
