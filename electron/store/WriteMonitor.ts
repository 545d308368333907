import { cannotWriteNotice, WRITTEN_AT_LAST, type Notify } from './notices';

export interface Writer {
  readonly name: string;
  flush(): Promise<boolean>;
}

export interface UnwrittenFile {
  readonly name: string;
  readonly cause: string;
}

/** Knows which writes have failed. The player hears once that saving has stopped, and once that it works again. */
export class WriteMonitor {
  private readonly causes = new Map<Writer, string>();

  constructor(private readonly notify: Notify) {}

  get unwritten(): UnwrittenFile[] {
    return Array.from(this.causes, ([{ name }, cause]) => ({ name, cause }));
  }

  failed(writer: Writer, cause: string): void {
    if (this.causes.size === 0) this.notify(cannotWriteNotice(writer.name, cause));
    this.causes.set(writer, cause);
  }

  succeeded(writer: Writer): void {
    if (this.causes.delete(writer) && this.causes.size === 0) this.notify(WRITTEN_AT_LAST);
  }
}
