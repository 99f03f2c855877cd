import type { Bytes } from "../../common/bytes";
import { keySlot, SLOT_COUNT } from "../../common/key-slot";
import { isArrayReply, isErrorReply, type Reply } from "../../common/resp/reply";
import { MILLISECOND, type Nanos } from "../../common/time";
import type { Place } from "../../sim/network/path";
import type { RedisProcess } from "../../sim/process";
import type { Simulation } from "../../sim/simulation";
import { type Actor, sleep } from "../actor";
import { NodePools } from "./node-pools";

const REDIRECT = /^(MOVED|ASK) \d+ (.*):\d+$/;
const PASSING = /^(TRYAGAIN|CLUSTERDOWN|LOADING) /;

export interface ClusterClientOptions {
  /** The nodes in its configuration. It hears of the others from them. */
  readonly seeds: readonly RedisProcess[];
  readonly place?: Place;
  /** For each reply. */
  readonly patience?: Nanos;
  /** For each command, redirects included. */
  readonly attempts?: number;
  readonly retryPause?: Nanos;
  /** What MOVED teaches it: the whole map anew, as most libraries do, or that one slot. */
  readonly learns?: "map" | "slot";
}

export interface Answer {
  readonly reply: Reply;
  readonly node: RedisProcess;
}

/** A cluster's client library, which any number of threads may share. It knows only what nodes told it. */
export class ClusterClient {
  /** By slot. Nothing tells a client that this is out of date until it is redirected. */
  readonly map = new Array<RedisProcess | undefined>(SLOT_COUNT).fill(undefined);
  readonly counts = { commands: 0, MOVED: 0, ASK: 0, retries: 0, refreshes: 0, failures: 0 };
  /** Grows whenever `map` is written. */
  mapVersion = 0;
  private readonly options: Required<Omit<ClusterClientOptions, "place">>;
  private readonly pools: NodePools;
  /** The next one to ask for the map comes first. */
  private readonly known: Set<RedisProcess>;
  private refreshing = false;

  constructor(
    private readonly sim: Simulation,
    options: ClusterClientOptions,
  ) {
    const defaults = { patience: 500 * MILLISECOND, attempts: 5, retryPause: 100 * MILLISECOND };
    this.options = { ...defaults, learns: "map", ...options };
    this.pools = new NodePools(options.place, this.options.patience);
    this.known = new Set(options.seeds);
  }

  /** Undefined if the attempts ran out. An error that no retry could cure is an answer. */
  *call(argv: readonly Bytes[], key = argv[1]): Actor<Answer | undefined> {
    const { attempts, retryPause, learns } = this.options;
    const slot = keySlot(key);
    this.counts.commands++;
    if (this.mapVersion === 0 && learns === "map") yield* this.refresh();
    let askAt: RedisProcess | undefined;
    for (let attempt = 0; attempt < attempts; attempt++) {
      const node = askAt ?? this.map[slot] ?? this.nextKnown();
      const reply = yield* this.pools.call(node, ...(askAt ? [["ASKING"], argv] : [argv]));
      askAt = undefined;
      const error = reply !== undefined && isErrorReply(reply) ? reply.text : "";
      const [, kind, host] = REDIRECT.exec(error) ?? [];
      if (kind === "ASK") {
        // Only this key has gone ahead. The slot has not moved yet, so the map stays.
        this.counts.ASK++;
        askAt = this.meet(host, node);
      } else if (kind === "MOVED") {
        this.counts.MOVED++;
        if (learns === "map") yield* this.refresh(node);
        this.learn(slot, slot, this.meet(host, node));
      } else if (reply === undefined || PASSING.test(error)) {
        this.counts.retries++;
        yield sleep(this.sim.scheduler, retryPause);
        if (!error.startsWith("TRYAGAIN")) yield* this.refresh();
      } else {
        return { reply, node };
      }
    }
    this.counts.failures++;
    return undefined;
  }

  /** Gives the node that acknowledged a write, as `keepWriting` and the ledger want it. */
  *write(argv: readonly Bytes[]): Actor<RedisProcess | undefined> {
    const answer = yield* this.call(argv);
    return answer && !isErrorReply(answer.reply) ? answer.node : undefined;
  }

  /** Downloads the map from one node, unless another thread is doing so. */
  *refresh(source?: RedisProcess): Actor {
    if (this.refreshing) return;
    this.refreshing = true;
    const node = source ?? this.nextKnown();
    const rows = yield* this.pools.call(node, ["CLUSTER", "SLOTS"]);
    this.refreshing = false;
    if (rows === undefined || !isArrayReply(rows)) return;
    this.counts.refreshes++;
    for (const [first, last, ...servers] of rows.filter(isArrayReply)) {
      const [master] = servers.filter(isArrayReply).map(([host]) => this.meet(host, node));
      this.learn(Number(first), Number(last), master);
    }
  }

  private learn(first: number, last: number, owner: RedisProcess | undefined): void {
    this.map.fill(owner, first, last + 1);
    this.mapVersion++;
  }

  /** A node that does not know its own address gives none. */
  private meet(host: Reply, speaker: RedisProcess): RedisProcess | undefined {
    const node = typeof host === "string" && host !== "" ? this.sim.network.nodeAt(host) : speaker;
    if (node) this.known.add(node);
    return node;
  }

  private nextKnown(): RedisProcess {
    const [node] = this.known;
    this.known.delete(node);
    this.known.add(node);
    return node;
  }
}
