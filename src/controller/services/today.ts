/** The player's own calendar day, as `2030-01-31`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 'yyyy-mm-dd'.length);
}
