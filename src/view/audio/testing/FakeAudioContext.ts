import { vi } from 'vitest';

class FakeParam {
  value = 0;
  setValueAtTime() {}
  linearRampToValueAtTime() {}
  exponentialRampToValueAtTime() {}
  setTargetAtTime(target) {
    this.value = target;
  }
}

/** Any node: it has the parameters of them all. */
class FakeNode {
  outputs = [];
  startTime = Infinity;
  stopTime = Infinity;
  onended;

  constructor() {
    const params = 'gain pan frequency detune Q delayTime threshold knee ratio attack release';
    for (const name of params.split(' ')) this[name] = new FakeParam();
  }

  connect(node) {
    this.outputs.push(node);
    return node;
  }
  disconnect() {
    this.outputs = [];
  }
  start(time) {
    this.startTime = time;
  }
  stop(time) {
    this.stopTime = time;
  }
  setPeriodicWave() {}
}

function reaches(node, destination, seen = new Set()) {
  if (seen.has(node)) return false;
  seen.add(node);
  return node === destination || (node.outputs ?? []).some((next) => reaches(next, destination, seen));
}

/** Keeps the graph and the timing of Web Audio, and makes no sound. Needs Vitest's fake timers. */
export class FakeAudioContext extends EventTarget {
  currentTime = 0;
  sampleRate = 100;
  state = 'running';
  destination = new FakeNode();
  nodes = [];

  createGain = () => {
    this.nodes.push(new FakeNode());
    return this.nodes.at(-1);
  };
  createOscillator = this.createGain;
  createBufferSource = this.createGain;
  createBiquadFilter = this.createGain;
  createStereoPanner = this.createGain;
  createDelay = this.createGain;
  createDynamicsCompressor = this.createGain;
  createPeriodicWave = () => ({});
  createBuffer = () => ({ getChannelData: () => [] });
  resume = async () => void (this.state = 'running');
  suspend = async () => void (this.state = 'suspended');
  close = async () => void (this.state = 'closed');

  /** What Chromium does when the device goes away. */
  loseDevice() {
    this.state = 'suspended';
    this.resume = () => new Promise(() => {});
    this.dispatchEvent(new Event('error'));
  }

  /** The nodes that lead to the speakers. */
  get connected() {
    return this.nodes.filter((node) => reaches(node, this.destination));
  }

  get sounding() {
    return this.connected.filter(
      (node) => node.startTime <= this.currentTime && this.currentTime < node.stopTime,
    );
  }

  /** Every source that has been heard so far, in order. */
  get heard() {
    return this.nodes.filter(
      (node) =>
        node.outputs.length > 0 && node.startTime <= this.currentTime && node.startTime < node.stopTime,
    );
  }

  pass(seconds) {
    for (let step = 0; step < seconds * 100; step++) {
      if (this.state === 'running') this.currentTime += 0.01;
      for (const node of this.nodes.filter(({ stopTime }) => stopTime <= this.currentTime)) {
        node.onended?.();
        node.onended = undefined;
      }
      vi.advanceTimersByTime(10);
    }
  }
}
