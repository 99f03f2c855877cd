import type { Bytes } from "../common/bytes";
import { encodeCommand } from "../common/resp/encode";
import type { Reply } from "../common/resp/reply";
import { ReplyParser } from "../common/resp/reply-parser";
import { Link } from "../sim/link";
import type { RedisProcess } from "../sim/process";
import type { Actor, Wait } from "./actor";

/** A client library: it connects when it has to, sends RESP, and waits for the replies. */
export class RedisClient {
  private link: Link | undefined;
  private parser = new ReplyParser();
  private resume: (() => void) | undefined;
  private readonly news: Wait = (resume) => void (this.resume = resume);

  constructor(private readonly process: RedisProcess) {}

  get connected(): boolean {
    return this.link?.open === true;
  }

  /** The reply, or undefined if the connection was refused or lost. */
  call(argv: readonly Bytes[]): Actor<Reply | undefined> {
    this.send(argv);
    return this.receive();
  }

  /** Several sends before their receives make a pipeline. */
  send(...commands: (readonly Bytes[])[]): void {
    if (!this.link?.open) this.link = this.connect();
    let bytes = "";
    for (const argv of commands) bytes += encodeCommand(argv);
    this.link.send(bytes);
  }

  *receive(): Actor<Reply | undefined> {
    for (;;) {
      const reply = this.parser.next();
      if (reply !== undefined || !this.link?.open) return reply;
      yield this.news;
    }
  }

  private connect(): Link {
    this.parser = new ReplyParser();
    return new Link(this.process, {
      received: (bytes) => {
        this.parser.feed(bytes);
        this.wake();
      },
      closed: () => this.wake(),
    });
  }

  private wake(): void {
    const { resume } = this;
    this.resume = undefined;
    resume?.();
  }
}
