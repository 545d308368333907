import { percentile } from '../timing';
import { RealApp } from '../RealApp';
import type { Row } from '../Row';

const LAUNCHES = 15;

/** The page paints nothing until the menu is built and listening, so its first paint is when it takes input. */
async function msToFirstPaint({ page, startedAt }: RealApp): Promise<number> {
  const painted = await page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    return paint === undefined ? 0 : performance.timeOrigin + paint.startTime;
  });
  return (await painted.jsonValue()) - startedAt;
}

export async function measure(): Promise<Row[]> {
  const ours: number[] = [];
  const empty: number[] = [];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    empty.push(await RealApp.withEmptyWindow(msToFirstPaint));
    ours.push(await RealApp.withApp([], msToFirstPaint));
  }
  const [oursMs, emptyMs] = [percentile(ours, 50), percentile(empty, 50)];
  return [
    {
      what: 'Launch to the menu',
      measured: oursMs / emptyMs,
      unit: 'x',
      reference: `${oursMs.toFixed(0)} ms; an empty window ${emptyMs.toFixed(0)} ms`,
      target: { atMost: 1.25 },
    },
  ];
}
