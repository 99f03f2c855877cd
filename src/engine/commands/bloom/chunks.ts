import { type Bytes, copyInto } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { bytesFrom, chunkAfter, decodeHeader, HEADER_CURSOR } from "../../modules/bloom/chunks";
import { BloomFilter, bytesFor } from "../../modules/bloom/filter";
import { hashesTo64Bits, isSound } from "../../modules/bloom/outline";
import { SubFilter } from "../../modules/bloom/sub-filter";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import { Work } from "../../work";
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { filterChanged, makeRoomForNew, notFound, readFilter, READING, WRITING } from "./shared";

const BAD_DATA = "ERR received bad data";

export const chunkCommands: readonly CommandDefinition[] = [
  {
    ...READING,
    name: "BF.SCANDUMP",
    summary: "Read a Bloom filter out, one piece at a time.",
    syntax: "key iterator",
    arity: 3,
    run({ db, server }, [, key, cursor]) {
      const filter = readFilter(db, key);
      const chunk = chunkAfter(filter, integer(cursor, "Second argument must be numeric"));
      server.environment.meter.charge(Work.CopiedByte, chunk[1].length);
      return chunk;
    },
  },
  {
    ...WRITING,
    name: "BF.LOADCHUNK",
    summary: "Rebuild a Bloom filter from the pieces that BF.SCANDUMP gave.",
    syntax: "key iterator data",
    arity: 4,
    run: loadChunk,
  },
];

function loadChunk({ db, server }: Client, [, key, word, data]: Argv): Reply {
  const cursor = integer(word, "ERR Second argument must be numeric");
  const filter = db.lookupWrite(key, BloomFilter);
  if (filter) loadBits(filter, cursor, data);
  else if (cursor === HEADER_CURSOR) db.add(key, fromHeader(server, data));
  else throw notFound();
  server.environment.meter.charge(Work.CopiedByte, data.length);
  filterChanged(db, key, "bf.loadchunk");
  return reply.ok;
}

/** The cursor points just past the piece. */
function loadBits(filter: BloomFilter, cursor: number, data: Bytes): void {
  if (cursor <= 0 || cursor < data.length) throw new CommandError(BAD_DATA);
  const target = bytesFrom(filter, cursor - data.length);
  if (!target) throw new CommandError("ERR invalid offset - no link found");
  if (data.length > target.length) {
    throw new CommandError("ERR invalid chunk - Too big for current filter");
  }
  copyInto(target, 0, data);
}

function fromHeader(server: Server, header: Bytes): BloomFilter {
  const outline = decodeHeader(header);
  if (!outline || !isSound(outline)) throw new CommandError(BAD_DATA);
  if (!hashesTo64Bits(outline)) {
    throw new CommandError("ERR Redis Lab does not support Bloom filters with 32-bit hashes");
  }
  makeRoomForNew(server, bytesFor(outline.subFilters.map(({ sizing }) => sizing)));
  const subFilters = outline.subFilters.map(({ sizing, items }) => new SubFilter(sizing, items));
  return new BloomFilter(subFilters, outline.expansion, outline.options);
}
