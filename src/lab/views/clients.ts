import type { Bytes } from "../../common/bytes";
import { clientFlags } from "../../engine/commands/connection/describe-clients";
import { remainingMs } from "../../engine/server/blocking";
import type { Client } from "../../engine/server/client";
import { countedBytes, pendingBytes } from "../../engine/server/output-limits";
import { type ClientNews, latestHappening, viewNews, type Who, whoIs } from "./clients-news";
import { clientsTiedTo, isDirty, type TargetName, type Ties, viewTies } from "./clients-ties";
import type { ViewSource } from "./source";
import { type CommandExcerpt, excerptCommand } from "./steps";

const COMMANDS_SHOWN = 8;
const WATCHES_CHECKED = 64;

const GROUPS = {
  all: () => true,
  multi: (client) => client.transaction !== undefined,
  watching: (client) => client.server.watches.of(client) !== undefined,
  blocked: (client) => client.wait !== undefined,
  subscribed: (client) => client.subscriptions > 0,
  behind: (client) => client.connection?.socket.full === true && pendingBytes(client) > 0,
} satisfies Record<string, (client: Client) => boolean>;

export type ClientGroup = keyof typeof GROUPS;

export interface ClientsParams {
  /** Whom to list: those in a state, or those tied to one key or channel. */
  readonly of: ClientGroup | TargetName;
  readonly start: number;
  /** How many rows and how many targets there is room for. */
  readonly rows: number;
  readonly targets: number;
}

export interface ClientRow extends Who {
  readonly address: string;
  readonly flags: string;
  readonly type: Client["type"];
  readonly lastCommand?: string;
  readonly query: { readonly bytes: number; readonly limit: number };
  /** `counted` is what lies beyond the fixed buffer, in whole blocks. A limit of 0 is none. */
  readonly output: Readonly<Record<"bytes" | "counted" | "soft" | "softSeconds" | "hard", number>>;
  readonly queue?: {
    readonly commands: readonly CommandExcerpt[];
    readonly length: number;
    readonly doomed: boolean;
  };
  readonly watches: number;
  readonly dirty: boolean;
  readonly subscriptions: number;
  /** No `remainingMs` means for ever. */
  readonly wait?: { readonly command: CommandExcerpt; readonly remainingMs?: number };
}

export interface ClientsView extends Ties {
  readonly counts: Readonly<Record<ClientGroup, number>>;
  /** The window is on `listed` clients. */
  readonly listed: number;
  readonly start: number;
  readonly rows: readonly ClientRow[];
  readonly news?: ClientNews;
}

export function clientsView(source: ViewSource, params: ClientsParams): ClientsView {
  const { of, rows, targets: room } = params;
  const all = connectedClients(source);
  const only = typeof of === "string" ? undefined : of;
  const listed = typeof of === "string" ? all.filter(GROUPS[of]) : clientsTiedTo(source.server, of);
  const start = Math.max(0, Math.min(params.start, listed.length - rows));
  const shown = listed.slice(start, start + rows);
  const happening = latestHappening(source);
  const message = happening && "channel" in happening ? happening : undefined;
  const counts = Object.entries(GROUPS).map(([group, has]) => [group, count(all, has)] as const);
  return {
    ...viewTies(source, shown, { room, only, message }),
    counts: Object.fromEntries(counts) as ClientsView["counts"],
    listed: listed.length,
    start,
    rows: shown.map((client) => viewRow(source, client)),
    news: happening && viewNews(source, happening),
  };
}

/** Consoles first, then those with a name. That holds still while their states come and go. */
function connectedClients({ server, consoleOfClient }: ViewSource): Client[] {
  const [consoles, named, others]: Client[][] = [[], [], []];
  for (const client of server.clients.values()) {
    if (!client.connection) continue;
    (consoleOfClient.has(client.id) ? consoles : client.name ? named : others).push(client);
  }
  const byName = (a: Client, b: Client): number => compareBytes(a.name, b.name) || a.id - b.id;
  const number = ({ id }: Client): number => consoleOfClient.get(id) ?? 0;
  consoles.sort((a, b) => number(a) - number(b));
  return consoles.concat(named.sort(byName), others);
}

function compareBytes(a: Bytes, b: Bytes): number {
  return Number(a > b) - Number(a < b);
}

function count(clients: readonly Client[], has: (client: Client) => boolean): number {
  let sum = 0;
  for (const client of clients) if (has(client)) sum++;
  return sum;
}

function viewRow(source: ViewSource, client: Client): ClientRow {
  const { config, watches } = source.server;
  const { connection, transaction, wait, type } = client;
  const watched = watches.of(client) ?? [];
  const bytes = pendingBytes(client);
  const limits = config["client-output-buffer-limit"][type === "master" ? "normal" : type];
  return {
    ...whoIs(source, client.id),
    address: connection?.socket.peerAddress ?? "",
    flags: clientFlags(client),
    type,
    lastCommand: client.command?.name,
    query: { bytes: connection?.parser.buffered ?? 0, limit: config["client-query-buffer-limit"] },
    output: { ...limits, bytes, counted: countedBytes(bytes) },
    queue: transaction && {
      commands: transaction.queue.slice(0, COMMANDS_SHOWN).map(({ argv }) => excerptCommand(argv)),
      length: transaction.queue.length,
      doomed: transaction.doomed,
    },
    watches: watched.length,
    dirty:
      watches.isMarked(client) ||
      watched.slice(0, WATCHES_CHECKED).some((watch) => isDirty(source, watch)),
    subscriptions: client.subscriptions,
    wait: wait && {
      command: excerptCommand(client.argv),
      remainingMs: remainingMs(wait, source.wallMs),
    },
  };
}
