import { expect, test } from "vitest";
import { twoByTwo } from "../../src/common/resp/encode";
import { isArrayReply, isErrorReply, isTagged, type Reply } from "../../src/common/resp/reply";
import { allCommands } from "../../src/engine/commands";
import { createRedis } from "../../src/library";
import { compareCommands, compareTest, type Link, unordered } from "../support/compare";

const COMPLETE_GROUPS = "string list hash set sorted-set stream generic transactions pubsub".split(
  " ",
);
const LEFT_OUT = ["wait"];

const fullNames = allCommands.map(({ name }) => name.toLowerCase().replace(" ", "|"));

interface Doc {
  since: string;
  group: string;
  deprecated_since?: string;
  type?: string;
  key_spec_index: number;
  arguments?: Doc[];
  subcommands?: Docs;
}
type Docs = Record<string, Doc>;

/** Maps become objects, without the notes that Redis attaches to some key specs. */
function plain(value: Reply): unknown {
  if (isArrayReply(value)) return value.map(plain);
  if (!isTagged(value) || !("items" in value)) return value;
  if (value.kind !== "map") return { [value.kind]: value.items.map(plain) };
  const fields = twoByTwo(value.items).filter(([name]) => name !== "notes");
  return Object.fromEntries(fields.map(([name, field]) => [name, plain(field)]));
}

async function askBoth<Shape>(client: Link, command: string[]) {
  const { ours, real } = await client.ask(command);
  return { ours: plain(ours), real: plain(real) } as { ours: Shape; real: Shape };
}

compareTest("COMMAND INFO of every command that is defined", async (pair) => {
  const client = await pair.connect({ protocol: 3 });
  const { ours, real } = await askBoth<unknown[][]>(client, ["COMMAND", "INFO", ...fullNames]);
  // Subcommands have entries of their own here, and some containers lack a few of Redis's.
  const shown = (entry: unknown[]) => [...entry.slice(0, -1), Array.isArray(entry.at(-1))];
  for (const [at, name] of fullNames.entries()) {
    expect.soft(shown(ours[at]), name).toEqual(shown(real[at]));
  }
});

compareTest("COMMAND DOCS of every command agrees on its history and group", async (pair) => {
  const client = await pair.connect({ protocol: 3 });
  const { ours, real } = await askBoth<Docs>(client, ["COMMAND", "DOCS", ...fullNames]);
  const facts = ({ since, group, deprecated_since }: Doc) => ({ since, group, deprecated_since });
  const keySpecs = ({ type, key_spec_index, arguments: parts = [] }: Doc): number[] =>
    type === "key" ? [key_spec_index] : parts.flatMap(keySpecs);
  for (const name of fullNames) {
    expect.soft(facts(ours[name]), name).toEqual(facts(real[name]));
    expect.soft(keySpecs(ours[name]), name).toEqual(keySpecs(real[name]));
  }
});

compareTest("no command of the finished groups is missing", async (pair) => {
  const { real } = await askBoth<Docs>(await pair.connect({ protocol: 3 }), ["COMMAND", "DOCS"]);
  const wanted = Object.entries(real)
    .filter(([name, { group }]) => COMPLETE_GROUPS.includes(group) && !LEFT_OUT.includes(name))
    .flatMap(([name, { subcommands = {} }]) => [name, ...Object.keys(subcommands)]);
  expect(wanted.length).toBeGreaterThan(150);
  expect(wanted.filter((name) => !fullNames.includes(name))).toEqual([]);
});

compareTest("COMMAND GETKEYSANDFLAGS of every command", async (pair) => {
  const client = await pair.connect();
  const tails = [
    "a",
    "a b",
    "1 a b",
    "2 a b c",
    "a 2 b c",
    "a 1 b LEFT",
    "a b c d e f",
    "0 a",
    "9 a",
  ];
  const commands = allCommands.flatMap(({ name }) => tails.map((tail) => `${name} ${tail}`));
  await client.run(commands.map((command) => `COMMAND GETKEYSANDFLAGS ${command}`));
});

compareCommands("COMMAND", [
  ...["COMMAND INFO get nosuch CONFIG|GET config|nosuch get|x mset zunionstore", "COMMAND x"],
  ...["COMMAND DOCS nosuch", "COMMAND GETKEYS get", "COMMAND GETKEYS nosuch k"],
  ...["COMMAND GETKEYS MSET a 1 b 2", "COMMAND GETKEYSANDFLAGS SET k v GET"],
  ...["COMMAND GETKEYSANDFLAGS SORT k BY w STORE d", "COMMAND GETKEYS SORT k LIMIT STORE d"],
  ...["COMMAND LIST x", "COMMAND LIST FILTERBY x y", "COMMAND LIST FILTERBY MODULE x"],
  ...["hash", "LIST", "transaction", "nosuch"].map((category) =>
    unordered(`COMMAND LIST FILTERBY ACLCAT ${category}`),
  ),
  unordered("COMMAND LIST FILTERBY PATTERN CONFIG*"),
]);

compareTest("HELP of every container opens as Redis's does", async (pair) => {
  const client = await pair.connect();
  for (const { name } of allCommands.filter(({ name }) => / HELP$|^DEBUG$/.test(name))) {
    const { ours, real } = await askBoth<Reply[]>(client, [name.split(" ")[0], "HELP"]);
    expect(ours[0], name).toEqual(real[0]);
    expect(ours.length, name).toBeGreaterThan(4);
    expect(ours.some(isErrorReply), name).toBe(false);
  }
});

test("COMMAND, COMMAND COUNT and COMMAND LIST agree", async () => {
  const redis = await createRedis();
  expect(redis.call("COMMAND")).toHaveLength(Number(redis.call("COMMAND", "COUNT")));
  expect(redis.call("COMMAND", "LIST")).toEqual(fullNames);
});
