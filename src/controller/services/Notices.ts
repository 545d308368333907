import { messageOf } from '../../model/core/messageOf';
import type { Notice } from '../../model/records/bridge';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { SoundEffect } from '../../view/audio/SoundEffect';
import type { GameFrame } from '../../view/GameFrame';
import { MOST_SHOWN, noticesScene } from '../../view/screens/noticesScene';

/** A problem stays long enough to be read twice. It cannot wait for a click: a gamepad has none to give. */
const LIFETIME_MS: Readonly<Record<Notice['tone'], number>> = { problem: 20_000, news: 3000 };

/** Messages that show over any screen. Those that do not fit wait their turn. */
export class Notices {
  private queue: Notice[] = [];
  private readonly timed = new WeakSet<Notice>();

  constructor(
    private readonly frame: GameFrame,
    private readonly audio: AudioPlayer,
  ) {
    frame.notices.show(() => noticesScene(this.shown, frame.noticeRoom, (notice) => this.dismiss(notice)));
  }

  private get shown(): Notice[] {
    return (['problem', 'news'] as const).flatMap((tone) =>
      this.queue.filter((notice) => notice.tone === tone).slice(0, MOST_SHOWN[tone]),
    );
  }

  post(notice: Notice, effect: SoundEffect = SHELL_SOUNDS.notice): void {
    this.audio.play({ effect });
    this.update([...this.queue.filter(({ subject }) => subject !== notice.subject), notice]);
  }

  withdraw(subject: string): void {
    this.update(this.queue.filter((notice) => notice.subject !== subject));
  }

  /** For work on a file. A fault in it costs a message, and gives undefined. */
  async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      this.withdraw('file');
      return await work();
    } catch (error) {
      this.post({ subject: 'file', tone: 'problem', text: messageOf(error) });
      return undefined;
    }
  }

  private dismiss(notice: Notice): void {
    this.update(this.queue.filter((other) => other !== notice));
  }

  private update(queue: Notice[]): void {
    this.queue = queue;
    for (const notice of this.shown.filter((shown) => !this.timed.has(shown))) {
      this.timed.add(notice);
      setTimeout(() => this.dismiss(notice), LIFETIME_MS[notice.tone]);
    }
    this.frame.notices.refresh();
  }
}
