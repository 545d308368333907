import { INKS } from './theme';

/** For when there is no frame to draw a message in. */
export function showFailure(body: HTMLElement, text: string): void {
  const message = body.appendChild(document.createElement('p'));
  Object.assign(message, { role: 'alert', textContent: text });
  Object.assign(message.style, {
    position: 'fixed',
    margin: '2em',
    font: '20px sans-serif',
    color: INKS.bright,
  });
}
