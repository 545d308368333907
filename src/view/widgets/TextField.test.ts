import { expect, test } from 'vitest';
import { rect } from './rects';
import { TextField } from './TextField';

/** A screen that keeps four characters, and lays itself out again at each edit. */
function setUp() {
  const field: any = Object.assign(new EventTarget(), { style: {}, value: '' });
  const screen = { value: '', painted: '' };
  const painter: any = { plate() {}, line: (text) => (screen.painted = text) };
  const refresh = () => {
    const onEdit = (typed) => {
      screen.value = typed.slice(0, 4);
      refresh();
    };
    const widget = new TextField(rect(0, 0, 9, 9), {
      label: 'Name',
      value: screen.value,
      onEdit,
      onConfirm() {},
    });
    widget.element.update!(field);
    widget.paint(painter, { focused: false, hovered: false, accent: '' });
  };
  const input = (value, isComposing) => {
    field.value = value;
    field.oninput({ isComposing });
  };
  refresh();
  return { field, screen, refresh, input, end: () => field.dispatchEvent(new Event('compositionend')) };
}

test('a composition is shown whole and left alone, however long it is', () => {
  const { field, screen, refresh, input, end } = setUp();
  input('やまだたろう', true);
  refresh();
  expect([field.value, screen.painted]).toEqual(['やまだたろう', 'やまだたろう']);
  input('山田太郎', true);
  end();
  expect(screen.value).toBe('山田太郎');
});

test('the limit applies when it ends, and at once to plain typing', () => {
  const { field, screen, input, end } = setUp();
  input('やまだたろう', true);
  end();
  expect([field.value, screen.value]).toEqual(['やまだた', 'やまだた']);
  input('Adaline', false);
  expect([field.value, screen.value]).toEqual(['Adal', 'Adal']);
});
