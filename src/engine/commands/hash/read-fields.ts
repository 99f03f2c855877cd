import type { Bytes } from "../../../common/bytes";
import type { Client } from "../../server/client";
import { HashValue } from "../../values/hash";
import type { Argv, CommandDefinition } from "../definition";
import { keyAt } from "../key-specs";

function readField({ db }: Client, argv: Argv): Bytes | null {
  return db.lookupRead(argv[1], HashValue)?.get(argv[2]) ?? null;
}

const FAST_READ = { since: "2.0.0", flags: ["readonly", "fast"], keys: [keyAt(1, "RO")] } as const;
const ONE_FIELD = { ...FAST_READ, syntax: "key field", arity: 3 } as const;
const REVEALS_DATA = [keyAt(1, "RO access")];

export const fieldCommands: readonly CommandDefinition[] = [
  {
    ...ONE_FIELD,
    name: "HGET",
    summary: "Read the value under one field of a hash.",
    keys: REVEALS_DATA,
    run: readField,
  },
  {
    ...ONE_FIELD,
    name: "HEXISTS",
    summary: "Answer 1 if a hash has the field, and 0 if not.",
    run: (client, argv) => Number(readField(client, argv) !== null),
  },
  {
    ...ONE_FIELD,
    name: "HSTRLEN",
    summary: "Count the bytes of the value under a field.",
    since: "3.2.0",
    run: (client, argv) => readField(client, argv)?.length ?? 0,
  },
  {
    ...FAST_READ,
    name: "HMGET",
    summary: "Read the values under several fields, with nil for each that is missing.",
    syntax: "key field [field ...]",
    arity: -3,
    keys: REVEALS_DATA,
    run({ db }, argv) {
      const hash = db.lookupRead(argv[1], HashValue);
      return argv.slice(2).map((field) => hash?.get(field) ?? null);
    },
  },
  {
    ...FAST_READ,
    name: "HLEN",
    summary: "Count the fields of a hash.",
    syntax: "key",
    arity: 2,
    run: ({ db }, argv) => db.lookupRead(argv[1], HashValue)?.length ?? 0,
  },
];
