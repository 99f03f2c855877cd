// The file in which a node keeps its id, its votes and its picture of the cluster across restarts.
import { type Bytes, lowerCase, toBytes } from "../../common/bytes";
import { SLOT_COUNT } from "../../common/key-slot";
import { quote } from "../../common/quoting";
import { failureIn, Flag, roleIn } from "./bus/message";
import { BUS_PORT_OFFSET, ClusterNode, isHost, isNodeId, LARGEST_EPOCH, LONGEST_IP } from "./node";
import { FLAG_NAMES, nodeLines } from "./node-lines";
import type { ClusterState } from "./state";

const BYTE_ORDER_MARK = toBytes("\uFEFF");
const FIXED_FIELDS = 8;
const MAX_PORT = 65_535;

export class NodesConfError extends Error {}

export function formatNodesConf(state: ClusterState): Bytes {
  const members = [...state.nodes.values()].filter(({ inHandshake }) => !inHandshake);
  const epochs = `currentEpoch ${state.currentEpoch} lastVoteEpoch ${state.lastVoteEpoch}`;
  return `${nodeLines(state, members)}vars ${epochs}\n`;
}

/** Fills a new state. Throws NodesConfError, which names the line. Redis: clusterLoadConfig. */
export function readNodesConf(state: ClusterState, text: Bytes, nowMs: number): void {
  if (text.includes("\0")) throw new NodesConfError("it has NUL bytes, as a UTF-16 file does");
  const lines = text
    .replace(BYTE_ORDER_MARK, "")
    .split(/\r\n?|\n/)
    .map((line) => (/^\s*#/.test(line) ? "" : line))
    .map((line) => line.split(/[ \t]+/).filter((word) => word !== ""));
  const own = lines.filter((words) => /(^|,)myself(,|$)/i.test(words.at(2) ?? ""));
  if (own.length !== 1) throw new NodesConfError(`${own.length} lines say "myself", and one must`);
  state.rename(state.myself, own[0][0]);
  const reader = new LineReader(state, nowMs);
  for (const [index, words] of lines.entries()) {
    try {
      if (words.length > 0) reader.read(words);
    } catch (thrown) {
      if (thrown instanceof NodesConfError) thrown.message = `line ${index + 1}: ${thrown.message}`;
      throw thrown;
    }
  }
  state.currentEpoch = state.maxEpoch;
}

class LineReader {
  constructor(
    private readonly state: ClusterState,
    private readonly nowMs: number,
  ) {}

  read(words: readonly Bytes[]): void {
    if (lowerCase(words[0]) === "vars") {
      this.readVariables(words.slice(1));
      return;
    }
    if (words.length < FIXED_FIELDS) reject(words.join(" "), `${FIXED_FIELDS} fields or more`);
    const [id, address, flags, masterId, pingSent, pongReceived, epoch, link] = words;
    const node = this.node(id);
    readAddress(node, address);
    this.readFlags(node, flags);
    if (masterId === id) reject(masterId, "another node's id");
    if (masterId !== "-") node.setMaster(this.node(masterId));
    // The time that this node spent stopped says nothing of the others.
    node.pingSentMs = number(pingSent) && this.nowMs;
    node.pongReceivedMs = number(pongReceived) && this.nowMs;
    node.configEpoch = node.master ? 0 : number(epoch);
    if (!/^(dis)?connected$/i.test(link)) reject(link, "connected or disconnected");
    for (const word of words.slice(FIXED_FIELDS)) this.readSlots(node, word);
  }

  private readVariables(words: readonly Bytes[]): void {
    for (let at = 0; at < words.length; at += 2) {
      const [name, value = ""] = [lowerCase(words[at]), words.at(at + 1)];
      if (name === "currentepoch") this.state.currentEpoch = number(value);
      if (name === "lastvoteepoch") this.state.lastVoteEpoch = number(value);
    }
  }

  private readFlags(node: ClusterNode, word: Bytes): void {
    let flags = 0;
    for (const name of lowerCase(word).split(",")) {
      if (name !== "noflags") flags |= FLAG_NAMES.get(name) ?? reject(name, "a node's flag");
    }
    node.role = roleIn(flags);
    node.failure = failureIn(flags);
    if (node.failure === "fail") node.failedMs = this.nowMs;
    node.inHandshake = (flags & Flag.Handshake) !== 0;
    node.lostAddress = (flags & Flag.NoAddress) !== 0;
    node.neverFailsOver = (flags & Flag.NoFailover) !== 0;
  }

  private readSlots(node: ClusterNode, word: Bytes): void {
    const { state } = this;
    const open = /^\[(\d+)-([<>])-(.*)\]$/.exec(word);
    if (open) {
      const moves = open[2] === ">" ? state.migrating : state.importing;
      moves.set(number(open[1], SLOT_COUNT - 1), this.node(open[3]));
      return;
    }
    const range = word.split("-").map((end) => number(end, SLOT_COUNT - 1));
    const [first, last = first] = range;
    if (range.length > 2 || last < first) reject(word, "a range of slots");
    for (let slot = first; slot <= last; slot++) {
      if (state.owners[slot]) throw new NodesConfError(`slot ${slot} has an owner already`);
      state.assign(slot, node);
    }
  }

  /** A line may name a node whose own line comes later. */
  private node(id: Bytes): ClusterNode {
    if (!isNodeId(id)) reject(id, "a node's id of 40 lower-case letters and digits");
    const node = this.state.nodes.get(id) ?? new ClusterNode(id, this.nowMs);
    this.state.add(node);
    return node;
  }
}

/** Later versions of Redis add fields after the host name. */
function readAddress(node: ClusterNode, word: Bytes): void {
  const [endpoint, hostname = ""] = word.split(",");
  const parts = /^(.*):(\d+)(?:@(\d+))?$/.exec(endpoint);
  if (!parts || !isHost(parts[1]) || !isHost(hostname)) reject(word, "ip:port@bus-port");
  const port = number(parts[2], MAX_PORT);
  const busPort = number(parts.at(3) ?? `${port + BUS_PORT_OFFSET}`, MAX_PORT);
  node.address = { ip: parts[1].slice(0, LONGEST_IP), port, busPort };
  node.hostname = hostname;
}

function number(word: Bytes, max = LARGEST_EPOCH): number {
  return /^\d+$/.test(word) && +word <= max ? +word : reject(word, `a number from 0 to ${max}`);
}

function reject(found: Bytes, expected: string): never {
  throw new NodesConfError(`expected ${expected}, found ${quote(found.slice(0, 60))}`);
}
