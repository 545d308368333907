import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { replayFromBytes } from '../records/replayFile';
import { Recording } from '../replay/Recording';
import { verifyReplay } from '../replay/verifyReplay';
import { Autopilot } from './Autopilot';
import { adventureOf } from './files/adventureOf';
import { folderOf } from './testing/play';
import { ADVENTURES, ENDING_RUNS, rules, tablesIn } from './testing/shipped';

/** Plays to the end, and gives the world and the pages of its ending. */
function finish(setup, inputFor) {
  const world = rules.createWorld(setup);
  const pages = new Set<string | undefined>();
  while (world.outcome === 'playing' && world.ticks < 100_000) {
    world.step(inputFor(world));
    if (world.phase.name === 'ending') pages.add(world.narration.page?.text);
  }
  return { world, epilogue: [...pages].join(' ') };
}

it.each([
  ['morning', 'Morning', 'won', 0, 'every one is there to hear it'],
  ['the-din', 'The Din', 'won', 9, 'whistles for his dog'],
  ['until-morning', 'Until Morning', 'lost', 0, 'You hurt nobody'],
])('the recorded run %s reaches %s, and is %s with %i killed', (name, ending, outcome, killed, words) => {
  const replay = replayFromBytes(fs.readFileSync(new URL(`${name}.pentacade`, ENDING_RUNS)), name);
  expect(verifyReplay(rules, replay).differences).toEqual([]);

  // The replay holds the story as it was. Its inputs must do the same in the story as it is.
  const recording = Recording.from(rules, replay);
  const { world, epilogue } = finish({ seed: replay.seed, mode: 'story', level: null }, ({ ticks }) =>
    ticks < replay.result.ticks ? recording.inputAt(ticks) : { command: null, endRun: true },
  );
  expect(
    [world.journey.scene.name, world.outcome, world.journey.fallen.length],
    'after editing the story, run `npm run sweep -- cyberion/story -t records --mode record`',
  ).toEqual([ending, outcome, killed]);
  expect(epilogue).toContain(words);
});

describe("the authors' example", async () => {
  const pictures = fs
    .readdirSync(`${ADVENTURES}/bedtime`, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.png'))
    .map((file) => [file.replaceAll('\\', '/'), fs.readFileSync(`${ADVENTURES}/bedtime/${file}`)]);
  const read = await rules.levelReader!.read(folderOf(tablesIn('bedtime'), Object.fromEntries(pictures)));

  it('is indoors, with its own title and hero, and has no warning', () => {
    const { title, settings, scenes } = adventureOf(read.level);
    expect([title, settings.hero, read.warnings]).toEqual(['Lights Out', 'pip', []]);
    expect(scenes.filter(({ backdrop }) => backdrop === undefined)).toEqual([]);
    expect(read.facts()).toMatchObject({ endings: 2, verdict: 'Reached: Asleep, Caught (bad).' });
  });

  it.each([
    [4, 'won', 'a warm dent at the foot of the bed'],
    [5, 'lost', 'something goes on sniffling'],
  ])('can be played to scene %i, and is %s', (ending, outcome, words) => {
    const pilot = new Autopilot(ending);
    const setup = { seed: 1, mode: 'story', level: read.level };
    const { world, epilogue } = finish(setup, (now) => pilot.decide(now));
    expect([world.outcome, epilogue]).toEqual([outcome, expect.stringContaining(words)]);
  });
});
