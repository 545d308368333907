// What the three editors do alike.
import { describe, expect, test } from 'vitest';
import { overlap } from '../../view/testing/overlap';
import { cyberion } from '../games/cyberion';
import { ninja } from '../games/ninja';
import { taxi } from '../games/taxi';
import { counter, TestApp } from '../testing/TestApp';
import { workshopFor } from '../testing/workshopFor';

const PROBLEM = { subject: 'file', tone: 'problem', text: 'a.txt, line 2: a fault in a file. '.repeat(4) };
const NEWS = { subject: 'mute', tone: 'news', text: 'A level is waiting in the Workshop.' };

/** The controls that some messages would lie on. */
async function coveredBy(notices, app: TestApp) {
  for (const notice of notices) await app.receive({ type: 'notice', notice });
  const { controls, labels, notices: layer } = app.frame;
  expect(app.text).toContain(notices[0].text);
  return labels.filter((_, at) => layer.scene.widgets.some(({ area }) => overlap(area, controls[at]!.area)));
}

test.each([PROBLEM, NEWS])('$tone covers no button of the Main Menu', async (notice) => {
  const short = { ...notice, text: notice.text.slice(0, 100) };
  expect(await coveredBy([short], await TestApp.launch())).toEqual([]);
});

describe.each([
  ['Map', ninja, 'Empty Yard'],
  ['Road', taxi, 'Quiet Street'],
  ['Scene graph', cyberion, 'Template'],
])('the editor of a %s', (surface, game, starter) => {
  const openWorkshop = workshopFor({ ...game, look: { ...counter.look, id: game.rules.id } });

  async function openEditor() {
    const app = await openWorkshop();
    await app.press('New', starter);
    while (!app.frame.labels.includes(surface)) await app.settle();
    return app;
  }

  test('gives it all the height of a tall window, with the check still under it', async () => {
    const { frame } = await openEditor();
    const measure = () => [frame.control(surface).widget.area.height, frame.control('Check').widget.area.y];
    const before = measure();
    frame.visibleStage = { x: 0, y: -400, width: 960, height: 1340 };
    frame.refresh();
    expect(measure()).toEqual(before.map((figure) => figure + 800));
  });

  test('has no button under a message', async () => {
    const covered = await coveredBy([PROBLEM, NEWS], await openEditor());
    expect(covered.filter((label) => label !== surface && label !== 'Whole route')).toEqual([]);
  });
});
