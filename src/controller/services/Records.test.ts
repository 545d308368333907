import { expect, test, vi } from 'vitest';
import { recorded } from '../../model/replay/testing/record';
import { FakeDesktop } from '../testing/FakeDesktop';
import { TestApp } from '../testing/TestApp';
import { Records } from './Records';

const TABLE = { game: 'counter', mode: 'up', level: null };
const result = (score: number) => ({ score, level: 1, date: '2030-01-01' });

function setUp() {
  const desktop = new FakeDesktop();
  return { desktop, records: new Records(desktop as any, desktop.records) };
}

test('volumes stay with the machine; assists, the last name and saves go with the profile', async () => {
  const { records } = setUp();
  const heard = vi.fn();
  records.onChange(heard);
  const { id } = records.profile;
  records.changeSettings({ muted: true, invincible: true });
  records.changeScores((book) => book.rename(book.enter(TABLE, result(5))!, 'Kit'));
  records.storeSave(recorded(5).save());
  const seen = () => {
    const { settings, book, profile } = records;
    return [
      profile.name,
      settings.muted,
      settings.invincible,
      book.lastName,
      book.bestOf(TABLE),
      records.savesOf('counter').length,
    ];
  };

  expect(await records.addProfile('Bo')).toBeNull();
  expect(seen()).toEqual(['Bo', true, false, 'Bo', 5, 0]);
  await records.switchProfile(id);
  expect(seen()).toEqual(['Player', true, true, 'Kit', 5, 1]);
  expect(heard).toHaveBeenCalledTimes(2);
});

test('a game has a save for each mode and level, latest first', () => {
  const { records } = setUp();
  const own = recorded(5).save();
  const others = [
    { ...own, mode: 'down' },
    { ...own, level: { key: 'docks', name: 'Docks', content: '{}' } },
  ];
  for (const save of [own, ...others, { ...own, game: 'other' }, own]) records.storeSave(save);
  expect(records.savesOf('counter')).toEqual([own, ...others.toReversed()]);

  records.clearSave(own);
  expect([own, ...others].map((slot) => records.saveIn(slot))).toEqual([undefined, ...others]);
});

test('a change that crosses with a fresh copy is not hidden by it', async () => {
  const { records } = setUp();
  const refreshed = records.refresh();
  records.changeScores((book) => book.enter(TABLE, result(5)));
  await refreshed;
  expect(records.book.bestOf(TABLE)).toBe(5);
});

test('what the store takes in shows on the open screen', async () => {
  const app = await TestApp.launch();
  await app.desktop.storeSave(app.desktop.playing.id, recorded(5).save());
  expect(app.frame.labels).not.toContain('Continue');
  await app.receive({ type: 'records-changed' });
  expect(app.frame.labels).toContain('Continue');
});
