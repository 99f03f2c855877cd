import { formatDouble, parseDoubleLeniently, parseInt64 } from "../numbers";
import { type Reply, reply } from "./reply";
import { ProtocolError } from "./request-parser";
import { StreamBuffer } from "./stream-buffer";

interface OpenAggregate {
  readonly marker: string;
  readonly items: Reply[];
  readonly length: number;
}

const VERBATIM_FORMAT = "txt:";
/** Whatever walks a reply does so by recursion. */
const DEEPEST_NESTING = 1000;

/** The client's side of RESP2 and RESP3. It resumes where it stopped, so pieces cost nothing extra. */
export class ReplyParser extends StreamBuffer {
  private readonly open: OpenAggregate[] = [];
  private bulkMarker = "";
  private bulkLength = 0;

  /** The next whole reply, or undefined until more bytes arrive. Throws ProtocolError. */
  next(): Reply | undefined {
    for (;;) {
      let value = this.readValue();
      if (value === undefined) return undefined;
      for (;;) {
        if (this.open.length === 0) return value;
        const parent = this.open[this.open.length - 1];
        if (parent.items.push(value) < parent.length) break;
        this.open.pop();
        // An attribute only annotates the value after it, which redis-cli shows alone.
        if (parent.marker === "|") break;
        value = closeAggregate(parent.marker, parent.items);
      }
    }
  }

  /** Reads up to the next scalar or empty aggregate, opening the aggregates on the way. */
  private readValue(): Reply | undefined {
    while (this.bulkMarker === "") {
      const start = this.position + 1;
      const end = this.buffer.indexOf("\r\n", this.position);
      if (end < 0) return undefined;
      const marker = this.buffer[this.position];
      this.position = end + 2;
      if (!"$=*%~>|".includes(marker)) return parseLine(marker, this.buffer.slice(start, end));
      const count = Number(parseInt64(this.buffer, start, end));
      if (!(count >= -1)) throw new ProtocolError("A reply has a bad length");
      if (count < 0) return marker === "$" ? null : reply.nullArray;
      if (marker === "$" || marker === "=") {
        this.bulkMarker = marker;
        this.bulkLength = count;
      } else if (count === 0) {
        if (marker !== "|") return closeAggregate(marker, []);
      } else if (this.open.length === DEEPEST_NESTING) {
        throw new ProtocolError(`A reply may nest at most ${DEEPEST_NESTING} deep`);
      } else {
        this.open.push({ marker, items: [], length: "%|".includes(marker) ? 2 * count : count });
      }
    }
    const bulk = this.takeBulk(this.bulkLength);
    if (bulk === undefined) return undefined;
    const verbatim = this.bulkMarker === "=";
    this.bulkMarker = "";
    return verbatim ? reply.verbatim(bulk.slice(VERBATIM_FORMAT.length)) : bulk;
  }
}

function parseLine(marker: string, text: string): Reply {
  switch (marker) {
    case "+":
      return reply.status(text);
    case "-":
      return reply.error(text);
    case ":":
      return parseInt64(text) ?? parseWideInteger(text);
    case "_":
      return null;
    case ",": {
      const value = parseDoubleLeniently(text) ?? NaN;
      return text === formatDouble(value) ? reply.double(value) : { kind: "double", value, text };
    }
    case "#":
      return { kind: "boolean", value: text === "t" };
    case "(":
      return { kind: "bigNumber", text };
    default:
      throw new ProtocolError(`A reply cannot start with ${JSON.stringify(marker)}`);
  }
}

function parseWideInteger(text: string): bigint {
  if (/^[+-]?\d{1,20}$/.test(text)) return BigInt(text);
  throw new ProtocolError("A reply has a bad integer");
}

function closeAggregate(marker: string, items: Reply[]): Reply {
  if (marker === "%") return reply.map(items);
  if (marker === "~") return reply.set(items);
  return marker === ">" ? reply.push(items) : items;
}
