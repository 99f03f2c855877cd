import { expect, test } from "vitest";
import { twoByTwo } from "../../src/common/resp/encode";
import { isArrayReply, isErrorReply, isTagged, type Reply } from "../../src/common/resp/reply";
import { allCommands } from "../../src/engine/commands";
import { bloomCommands } from "../../src/engine/commands/bloom";
import { createRedis } from "../../src/library";
import { compareCommands, compareTest, type Link, unordered } from "../support/compare";

/** Redis lists no arguments for the first three, and for the others NO ONE apart from host and port. */
const DOCUMENTED_FURTHER = [
  ...["debug", "command|getkeys", "command|getkeysandflags"],
  ...["replicaof", "slaveof"],
];

const fullNames = allCommands.map(({ name }) => name.toLowerCase().replace(" ", "|"));

interface DocArgument {
  name: string;
  type: string;
  token?: string;
  since?: string;
  key_spec_index?: number;
  arguments?: DocArgument[];
}

interface Doc {
  summary: string;
  complexity?: string;
  replaced_by?: string;
  history?: { set: [version: string, text: string][] };
  arguments?: DocArgument[];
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
  // Subcommands have entries of their own here.
  const shown = (entry: unknown[]) => [...entry.slice(0, -1), Array.isArray(entry.at(-1))];
  for (const [at, name] of fullNames.entries()) {
    expect.soft(shown(ours[at]), name).toEqual(shown(real[at]));
  }
});

/** What a caller types, in order, however the blocks around it are nested. */
function typedWords(args: DocArgument[] = [], inherited?: string): string[] {
  return args.flatMap(({ type, token, since = inherited, key_spec_index, arguments: parts }) => [
    ...(token ? [`${token} since ${since}`] : []),
    ...(parts || type === "pure-token"
      ? typedWords(parts, since)
      : [`${type} since ${since}, key spec ${key_spec_index}`]),
  ]);
}

function outline(args: DocArgument[] = [], field: "name" | "type"): string {
  return args.map((argument) => `${argument[field]}(${outline(argument.arguments, field)})`).join();
}

compareTest("COMMAND DOCS of every command has Redis's facts", async (pair) => {
  const client = await pair.connect({ protocol: 3 });
  const { ours, real } = await askBoth<Docs>(client, ["COMMAND", "DOCS", ...fullNames]);
  const facts = (name: string, doc: Doc) => ({
    ...doc,
    summary: typeof doc.summary,
    complexity: doc.complexity !== undefined && doc.complexity !== "N/A",
    replaced_by: typeof doc.replaced_by,
    history: doc.history?.set.map(([version]) => version),
    arguments: DOCUMENTED_FURTHER.includes(name) || typedWords(doc.arguments),
    subcommands: undefined,
  });
  for (const name of fullNames) {
    expect.soft(facts(name, ours[name]), name).toEqual(facts(name, real[name]));
    const [mine, theirs] = [ours[name].arguments, real[name].arguments];
    if (outline(mine, "type") !== outline(theirs, "type")) continue;
    expect.soft(outline(mine, "name"), name).toEqual(outline(theirs, "name"));
  }
});

compareTest("the commands are exactly Redis's 240, with its 126 subcommands", async (pair) => {
  const { ours, real } = await askBoth<string[]>(await pair.connect(), ["COMMAND", "LIST"]);
  expect(ours.toSorted()).toEqual(real.toSorted());
  const subcommands = ours.filter((name) => name.includes("|")).length;
  expect([ours.length - subcommands, subcommands]).toEqual([240, 126]);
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
  for (const { name } of allCommands.filter(({ name }) =>
    /(?<!CLUSTER) HELP$|^DEBUG$/.test(name),
  )) {
    const { ours, real } = await askBoth<Reply[]>(client, [name.split(" ")[0], "HELP"]);
    expect(ours[0], name).toEqual(real[0]);
    expect(ours.length, name).toBeGreaterThan(4);
    expect(ours.some(isErrorReply), name).toBe(false);
  }
});

test("COMMAND, COMMAND COUNT and COMMAND LIST agree", async () => {
  const redis = await createRedis();
  const moduleNames = bloomCommands.map(({ name }) => name.toLowerCase());
  expect(redis.call("COMMAND")).toHaveLength(Number(redis.call("COMMAND", "COUNT")));
  expect(redis.call("COMMAND", "LIST")).toEqual([...fullNames, ...moduleNames]);
});
