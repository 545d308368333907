import { expect, test } from 'vitest';
import { complete, openReplay } from '../../src/model/replay/rebuild';
import { checkInputs } from '../../src/model/replay/checkInputs';
import { ReplayPlayer } from '../../src/model/replay/ReplayPlayer';
import { verifyReplay } from '../../src/model/replay/verifyReplay';
import DIGESTS from './digests.json';
import { EXPECTED, replayAt, rulesOf } from './testing/samples';

test.each(Object.entries(EXPECTED.replays))('%s verifies to its expected result', (name, expected: any) => {
  const { game, mode, assisted, hash: _ofThatReleaseAlone, ...result } = expected;
  const replay = replayAt(name);
  expect(replay).toMatchObject({ game, mode, assisted, rulesVersion: 1 });
  checkInputs(rulesOf(game), replay);

  // The files have no digests, so those that the released rules give are kept beside them.
  const digests = DIGESTS[name].split(' ');
  expect(digests).toHaveLength(replay.chapters.length);
  const chapters = replay.chapters.map((chapter, index) => ({ ...chapter, digest: digests[index] }));
  expect(verifyReplay(rulesOf(game), { ...replay, chapters })).toMatchObject({ result, differences: [] });
});

test('a released Horde run is watched under its own rules, keeps its id, and gains the marks of its bar', () => {
  const released = replayAt('data/replays/8333335cb4a57890.pentacade');
  const replay = complete(openReplay(rulesOf('zombie'), released));
  const player = new ReplayPlayer(rulesOf('zombie'), replay);
  expect([replay.id, (player.run.world as any).player.arsenal.inHand.kind]).toEqual([
    '8333335cb4a57890',
    'pistol',
  ]);
  // The first boss is warned of at 0:28 by the game's own clock, which stands still in the shop.
  player.seek(replay.milestones[0]!.tick);
  expect([replay.milestones[0]!.kind, (player.run.world as any).clock]).toEqual(['boss', '0:28']);
  player.seek(player.endTick - 1);
  player.step();
  expect(player.run.result()).toMatchObject({ outcome: 'lost', score: 1045 });
});
