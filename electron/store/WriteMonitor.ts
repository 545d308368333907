import { cannotWriteNotice, WRITTEN_AT_LAST, type Notify } from './notices';

const RETRY_INTERVAL_MS = 2000;

export interface Writer {
  readonly name: string;
  flush(): Promise<boolean>;
}

/** Retries failed writes. The player hears once that saving has stopped, and once that it works again. */
export class WriteMonitor {
  private readonly causes = new Map<Writer, string>();
  private retryTimer: NodeJS.Timeout | undefined;

  constructor(private readonly notify: Notify) {}

  /** Why a writer's last write failed, if it did. */
  causeFor(writer: Writer): string | undefined {
    return this.causes.get(writer);
  }

  failed(writer: Writer, cause: string): void {
    if (this.causes.size === 0) {
      this.notify(cannotWriteNotice(writer.name, cause));
      this.retryTimer = setInterval(() => this.retry(), RETRY_INTERVAL_MS).unref();
    }
    this.causes.set(writer, cause);
  }

  succeeded(writer: Writer): void {
    if (!this.causes.delete(writer) || this.causes.size > 0) return;
    clearInterval(this.retryTimer);
    this.notify(WRITTEN_AT_LAST);
  }

  private retry(): void {
    for (const writer of this.causes.keys()) void writer.flush();
  }
}
