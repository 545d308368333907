// Chromium has over a thousand switches and no list of them at run time. These are the first words of those that
// players, desktops, debuggers and test drivers pass; any other flag is taken for a slip and reported.
const FIRST_WORDS = `
  allow alsa angle audio auth autoplay blink class disable disk display enable export force gpu gtk headless hide
  high host ignore in inspect js lang log metrics mute net no ozone password proxy remote renderer single
  test touch trace updated use user v vmodule wayland window xdg
`;

const SWITCH = new RegExp(`^(--(${FIRST_WORDS.trim().split(/\s+/).join('|')})($|[-=])|-psn_)`);

export function isChromiumSwitch(arg: string): boolean {
  return SWITCH.test(arg);
}
