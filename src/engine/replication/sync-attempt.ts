import type { Bytes } from "../../common/bytes";
import { encodeCommand } from "../../common/resp/encode";
import type { Nanos } from "../../common/time";
import type { Argv } from "../commands/definition";
import type { PeerHandler, PeerLink } from "../loop/peer-link";
import type { Server } from "../server/server";
import { Download, SyncError } from "./download";
import { type Agreement, handshake } from "./handshake";
import type { MasterLink } from "./master-link";

const MAX_LINE_BYTES = 1024;

export interface SpokenLine {
  readonly at: Nanos;
  readonly by: "replica" | "master";
  readonly text: Bytes;
}

/** One connection to the master, from the dial until the stream of writes begins. */
export class SyncAttempt implements PeerHandler {
  readonly transcript: SpokenLine[] = [];
  agreement: Agreement | undefined = undefined;
  download: Download | undefined = undefined;
  /** While the snapshot was being loaded, when the server did nothing else. */
  loading: { readonly start: Nanos; readonly end: Nanos } | undefined = undefined;
  private readonly peer: PeerLink;
  private readonly talk: ReturnType<typeof handshake>;
  private unread: Bytes = "";
  private over = false;

  constructor(
    private readonly server: Server,
    private readonly link: MasterLink,
  ) {
    this.talk = handshake(server, (argv) => this.say(argv));
    this.peer = server.peers.connect(link.host, link.port, "replication", this);
  }

  connected(): void {
    this.link.state = "handshake";
    this.talk.next();
  }

  received(bytes: Bytes): void {
    const { link, server } = this;
    link.lastHeardMs = server.nowMs;
    server.stats.masterInputBytes += bytes.length;
    this.unread += bytes;
    try {
      while (!this.over && !this.download && this.readLine());
      if (this.download) this.receiveSnapshot(this.download);
    } catch (thrown) {
      if (!(thrown instanceof SyncError)) throw thrown;
      if (!this.over) link.giveUp(thrown.message);
    }
  }

  closed(reason: string): void {
    const { link } = this;
    if (link.state !== "sync") link.giveUp(`Error condition on socket for SYNC: ${reason}`);
    else link.retry(`I/O error trying to sync with MASTER: ${reason}`);
  }

  cancel(): void {
    if (this.over) return;
    this.over = true;
    this.peer.close();
    this.download?.discard();
  }

  private say(argv: Argv): void {
    this.note("replica", argv[0] === "AUTH" ? "AUTH (redacted)" : argv.join(" "));
    this.peer.send(encodeCommand(argv));
  }

  private note(by: SpokenLine["by"], text: Bytes): void {
    this.transcript.push({ at: this.server.clock.nanos(), by, text });
  }

  /** Says whether there was a whole one. An empty line only shows that the master is alive. */
  private readLine(): boolean {
    const end = this.unread.indexOf("\n");
    if (end < 0 && this.unread.length <= MAX_LINE_BYTES) return false;
    if (end < 0) throw new SyncError("Bad protocol from MASTER, are the host and port right?");
    // It may go to the log, and so to a terminal.
    const line = this.unread.slice(0, Math.min(end, MAX_LINE_BYTES)).replace(/[^ -~]/g, "");
    this.unread = this.unread.slice(end + 1);
    if (line === "") return true;
    this.note("master", line);
    if (this.agreement) {
      this.download = new Download(this.server, line);
      return true;
    }
    const { value } = this.talk.next(line);
    this.agreement = value;
    if (value?.kind === "full" && !this.over) this.link.state = "sync";
    if (value?.kind === "partial") {
      this.server.replication.continueHistory(value.id);
      this.finish(this.unread);
    }
    return true;
  }

  private receiveSnapshot(download: Download): void {
    const { server, agreement } = this;
    const rest = download.feed(this.unread);
    this.unread = "";
    if (rest === undefined || agreement?.kind !== "full") return;
    const start = server.clock.nanos();
    const db = download.load();
    this.loading = { start, end: server.clock.nanos() };
    if (!server.running) return;
    server.refreshTime();
    server.replication.adoptHistory(agreement.id, agreement.offset, db);
    this.finish(rest);
    this.link.acknowledge();
  }

  private finish(unread: Bytes): void {
    this.over = true;
    this.server.stats.masterInputBytes -= unread.length;
    this.link.establish(this.peer.intoConnection(unread));
  }
}
