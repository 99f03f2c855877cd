import { type Bytes, fromArray } from "../../../common/bytes";
import { crc64 } from "../../../common/crc64";
import { quote } from "../../../common/quoting";
import { CommandError } from "../../commands/errors";
import { firstAccess, restoreAccess } from "../../keyspace/access";
import type { Database } from "../../keyspace/database";
import type { Value } from "../../keyspace/value";
import { loadLibrary } from "../../scripting/functions/runner";
import { passedLoadingLimit } from "../../server/data-limits";
import type { Server } from "../../server/server";
import type { Dict } from "../../structures/dict";
import { Work } from "../../work";
import { codingTime } from "../cost";
import { FileError } from "../file-error";
import { buildValue } from "./build-value";
import { LEAST_ELEMENT_BYTES, RdbInput } from "./input";
import { type KeyRecord, parseHeader, parseRecord } from "./parse-file";
import { blameTextMode, corrupt, noSuchDatabase, overLimit, wrongChecksum } from "./refusals";

const BYTES_BETWEEN_REPORTS = 64 * 1024;
/** A type, and a length each for the key and the value. */
const LEAST_RECORD_BYTES = 3;

export interface LoadedRdb {
  /** Where the RDB ended. An AOF's commands may follow. */
  readonly end: number;
  readonly version: number;
  readonly keys: number;
  /** Keys left out because their time had passed. */
  readonly expired: number;
}

export interface RdbOptions {
  /** An AOF's base needs this, because later commands may rely on keys that have since died. */
  readonly keepExpired?: boolean;
  /** What the file holds takes the place of a key or a library of the same name. */
  readonly merge?: boolean;
  /** Is filled with the file's place in the replication stream. */
  readonly fields?: Map<Bytes, Bytes>;
  onExpired?(db: number, key: Bytes): void;
}

/**
 * Adds a file's keys and libraries to the server, and yields the offset reached every so often. On a
 * FileError some keys may have been added, so load into databases that can be thrown away.
 */
export function* loadRdb(
  server: Server,
  bytes: Uint8Array,
  options: RdbOptions = {},
): Generator<number, LoadedRdb> {
  try {
    const loader = new Loader(server, new RdbInput(bytes, server.limits), options);
    while (loader.loadSome()) yield loader.input.offset;
    const { input, version, keys, expired } = loader;
    return { end: input.offset, version, keys, expired };
  } catch (thrown) {
    throw thrown instanceof FileError ? blameTextMode(bytes, thrown) : thrown;
  }
}

class Loader {
  readonly version: number;
  keys = 0;
  expired = 0;
  private db: Database;
  /** How many more table slots the file's size hints may ask for. */
  private slotsLeft: number;
  private charged = 0;

  constructor(
    private readonly server: Server,
    readonly input: RdbInput,
    private readonly options: RdbOptions,
  ) {
    this.version = parseHeader(input);
    this.db = server.databases[0];
    const mostKeys = server.limits.dataBytes / LEAST_ELEMENT_BYTES;
    this.slotsLeft = Math.floor(Math.min(input.left / LEAST_RECORD_BYTES, mostKeys));
  }

  /** Says whether there is more. */
  loadSome(): boolean {
    const { input, server } = this;
    const pause = input.offset + BYTES_BETWEEN_REPORTS;
    let more = true;
    while (more && input.offset < pause) more = this.loadRecord();
    const due = codingTime(server, input.strings, input.offset + input.expandedBytes);
    server.environment.meter.time += due - this.charged;
    this.charged = due;
    return more;
  }

  private loadRecord(): boolean {
    const { input, server } = this;
    const start = input.offset;
    const record = parseRecord(input, this.version, this.options.fields);
    if (record.kind === "key") {
      this.loadKey(record, start);
    } else if (record.kind === "library") {
      this.addLibrary(record.code, start);
    } else if (record.kind === "select-db") {
      const { databases } = server;
      if (record.db >= databases.length) throw noSuchDatabase(record.db, databases.length);
      this.db = databases[record.db];
    } else if (record.kind === "resize") {
      this.presize(this.db.values, record.keys);
      this.presize(this.db.deadlines, record.deadlines);
    } else {
      this.verify(record.checksum);
    }
    return record.kind !== "end";
  }

  private loadKey(record: KeyRecord, offset: number): void {
    const { server, db } = this;
    const { key, deadline, idle, frequency } = record;
    const value = buildValue(server, record.value, offset);
    if (!value) return;
    if (deadline !== undefined && deadline < server.nowMs && !this.options.keepExpired) {
      this.expired++;
      this.options.onExpired?.(db.id, key);
      return;
    }
    this.store(key, value, offset);
    if (deadline !== undefined) db.setDeadline(key, deadline);
    if (idle !== undefined || frequency !== undefined)
      restoreAccess(server, value, idle, frequency);
    this.keys++;
  }

  private addLibrary(code: Bytes, offset: number): void {
    const { server, options } = this;
    try {
      loadLibrary(server, server.functions, code, { replace: options.merge, saved: true });
    } catch (thrown) {
      if (!(thrown instanceof CommandError)) throw thrown;
      const message = `A function library does not load: ${quote(thrown.message)}`;
      throw new FileError({ kind: "library", offset }, message);
    }
  }

  /** Not `Database.add`: loading sends no notifications. Redis: dbAddRDBLoad. */
  private store(key: Bytes, value: Value, offset: number): void {
    const { server, db } = this;
    const { memory, limits } = server;
    if (this.options.merge) db.delete(key);
    if (db.values.add(key, value)) throw corrupt(offset, "a key comes twice");
    db.listing?.add(key);
    server.environment.meter.charge(Work.DictEntry);
    value.access = firstAccess(server);
    memory.addKey(key, value);
    memory.settle();
    const passed = passedLoadingLimit(server);
    if (passed) throw overLimit(limits, passed);
    server.blocking.signalReady(db, key);
  }

  /** Only a hint, so a size that the file could not fill is cut down, not refused. */
  private presize<Item>(dict: Dict<Item>, size: number): void {
    const slots = Math.min(size, this.slotsLeft);
    if (dict.buckets > 0 || slots === 0) return;
    this.slotsLeft -= slots;
    dict.resize(slots);
  }

  /** Zero means that the file was saved under `rdbchecksum no`. */
  private verify(checksum: Bytes): void {
    if (!this.server.config.rdbchecksum || /^\0*$/.test(checksum)) return;
    const { bytes, offset } = this.input;
    const covered = bytes.subarray(0, offset - checksum.length);
    if (fromArray(crc64([covered])) !== checksum) throw wrongChecksum();
  }
}
