import type { Bytes } from "../../common/bytes";
import { ProtocolError, RequestParser } from "../../common/resp/request-parser";
import type { Connection } from "../../engine/loop/connection";
import { remainingMs } from "../../engine/server/blocking";
import type { Step } from "../../engine/trace";
import type { Iteration, ViewSource } from "./source";
import { clientOf, type CommandExcerpt, type Excerpt, excerpt, excerptCommand } from "./steps";

const SHOWN_SOCKETS = 24;
const SHOWN_KEYS = 3;
/** How far into a kernel buffer to look for whole requests. */
const SCANNED_BYTES = 2048;
const PEEKED_BYTES = 64;

/** What last went through each of a socket's three buffers. */
interface Traffic {
  read?: Excerpt;
  command?: CommandExcerpt;
  written?: Excerpt;
}

export interface SocketView {
  readonly client: number;
  readonly fd: number;
  readonly address: string;
  readonly isConsole: boolean;
  /** Arrived and not yet read. */
  readonly kernel: Excerpt;
  /** The whole requests among the first bytes of `kernel`, and the first of them. */
  readonly requests: number;
  readonly request?: CommandExcerpt;
  /** The query buffer: a command that is parsed and not yet run, then the bytes behind it. */
  readonly parsed?: CommandExcerpt;
  readonly unparsed: Excerpt;
  readonly reply: Excerpt;
  /** The kernel takes no more, so the rest of the reply is left to the write handler. */
  readonly full: boolean;
  readonly blocked?: {
    readonly keys: readonly Excerpt[];
    /** Absent when it waits for ever. */
    readonly remainingMs?: number;
  };
  readonly traffic: Traffic;
}

export interface SocketsView {
  /** A window on the clients, those that matter most first. */
  readonly shown: readonly SocketView[];
  readonly total: number;
  /** How many clients have unread bytes, have an unsent reply, and are blocked. */
  readonly unread: number;
  readonly unsent: number;
  readonly blocked: number;
}

/** `recent` is where to look for traffic, oldest first; the clients of a `live` turn are kept in sight. */
export function viewSockets(
  source: ViewSource,
  recent: readonly Iteration[],
  live: Iteration = [],
): SocketsView {
  const all: Connection[] = [];
  for (const { connection } of source.server.clients.values()) if (connection) all.push(connection);

  const [poll, latest] = [live.at(0)?.step, live.at(-1)?.step];
  const serving = latest && clientOf(latest);
  const ready = new Set(poll?.name === "poll" ? poll.ready.map(({ client }) => client) : []);
  const ranks: ((connection: Connection) => boolean)[] = [
    ({ client }) => client.id === serving,
    ({ client }) => source.consoleOfClient.has(client.id),
    ({ client }) => client.wait !== undefined,
    ({ client }) => ready.has(client.id),
    () => true,
  ];
  const ranked = new Set(ranks.flatMap((rank) => all.filter(rank).slice(0, SHOWN_SOCKETS)));
  const shown = [...ranked].slice(0, SHOWN_SOCKETS);
  const traffic = findTraffic(shown, recent);
  return {
    shown: shown.map((connection, i) => viewSocket(source, connection, traffic[i])),
    total: all.length,
    unread: all.filter(({ socket }) => socket.received !== "").length,
    unsent: all.filter(({ unsentBytes }) => unsentBytes > 0).length,
    blocked: source.server.blocking.clients.size,
  };
}

function viewSocket(source: ViewSource, connection: Connection, traffic: Traffic): SocketView {
  const { client, socket, parser, command } = connection;
  const { wait } = client;
  const requests = wholeRequests(socket.received);
  return {
    client: client.id,
    fd: socket.fd,
    address: socket.peerAddress,
    isConsole: source.consoleOfClient.has(client.id),
    kernel: excerpt(socket.received),
    requests: requests.length,
    request: requests.length > 0 ? excerptCommand(requests[0]) : undefined,
    parsed: command && excerptCommand(command),
    unparsed: excerpt(parser.peek(PEEKED_BYTES), parser.buffered),
    reply: excerpt(connection.peekUnsent(PEEKED_BYTES), connection.unsentBytes),
    full: socket.full,
    blocked: wait && {
      keys: wait.keys.slice(0, SHOWN_KEYS).map((key) => excerpt(key)),
      remainingMs: remainingMs(wait, source.wallMs),
    },
    traffic,
  };
}

function wholeRequests(received: Bytes): Bytes[][] {
  const parser = new RequestParser();
  const requests: Bytes[][] = [];
  parser.feed(received.slice(0, SCANNED_BYTES));
  // Anything else is the rest of a request that the server has begun to read.
  if (!received.startsWith("*")) return requests;
  try {
    for (let argv = parser.next(Infinity); argv; argv = parser.next(Infinity)) requests.push(argv);
  } catch (thrown) {
    if (!(thrown instanceof ProtocolError)) throw thrown;
  }
  return requests;
}

function findTraffic(shown: readonly Connection[], recent: readonly Iteration[]): Traffic[] {
  const byClient = new Map<number | undefined, Traffic>(shown.map(({ client }) => [client.id, {}]));
  // Newest first, so that each excerpt is cut once.
  for (let turn = recent.length - 1; turn >= 0; turn--) {
    for (let i = recent[turn].length - 1; i >= 0; i--) {
      const { step } = recent[turn][i];
      const traffic = byClient.get(clientOf(step));
      if (traffic) noteIfFirst(traffic, step);
    }
  }
  return [...byClient.values()];
}

function noteIfFirst(traffic: Traffic, step: Step): void {
  if (step.name === "read") traffic.read ??= excerpt(step.bytes);
  if (step.name === "execute") traffic.command ??= excerptCommand(step.argv);
  if (step.name === "write") traffic.written ??= excerpt(step.bytes);
}
