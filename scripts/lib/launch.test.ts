import { describe, expect, it } from 'vitest';
import { adviceFor, requireDisplay } from './launch.mjs';

describe('requireDisplay', () => {
  it('says so when Linux has no display', () => {
    expect(() => requireDisplay(['--game', 'galaga'], {}, 'linux')).toThrow(/no display/);
  });

  it.each([
    ['X11', [], { DISPLAY: ':0' }, 'linux'],
    ['Wayland', [], { WAYLAND_DISPLAY: 'wayland-0' }, 'linux'],
    ['macOS', [], {}, 'darwin'],
    ['Windows', [], {}, 'win32'],
    ['--help', ['--help'], {}, 'linux'],
    ['--version', ['--version'], {}, 'linux'],
  ])('lets %s through', (_, args, env, platform) => {
    expect(() => requireDisplay(args, env, platform)).not.toThrow();
  });
});

describe('adviceFor', () => {
  it("gives the command that mends Ubuntu's sandbox abort, quoted for the shell", () => {
    const abort = 'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.';
    expect(adviceFor(abort, '/my games/electron')).toMatch(/sudo chmod 4755 '.my games.chrome-sandbox'/);
  });

  it('explains a display that does not answer', () => {
    expect(adviceFor('ERROR: Missing X server or $DISPLAY', 'electron')).toMatch(/does not answer/);
  });

  it('has nothing to say of other output', () => {
    expect(adviceFor('Failed to connect to the bus', 'electron')).toBeUndefined();
  });
});
