import { expect, test } from "vitest";
import { splitBlock } from "./paste";

const BOTH = ["SET a 1", "GET a"];

test.each([
  ["Windows line ends and blank lines", "\r\nSET a 1\r\n\r\nGET a\r\n"],
  ["old Mac line ends and a byte order mark", "\ufeffSET a 1\rGET a"],
  ["the prompts of the command reference", 'redis> SET a 1\n"OK"\nredis> GET a\n"1"\nredis> '],
  ["the bare prompts of a tutorial", '> SET a 1\nOK\n> GET a\n"1"'],
  [
    "a terminal, from the shell on",
    "$ redis-cli -p 6380\n127.0.0.1:6380> SET a 1\nOK\n127.0.0.1:6380[2](TX)> GET a\nQUEUED",
  ],
  ["an old prompt and a host name", "redis 127.0.0.1:6379> SET a 1\ncache.example:7000>GET a"],
  ["a selection that starts after the first prompt", "SET a 1\nOK\n127.0.0.1:6379> GET a"],
  [
    "a web page's no-break spaces around the command",
    "\u00a0 redis>\u00a0SET a 1\n\u3000redis> GET a",
  ],
  ["a fenced block with comments", "```redis\n# store\nSET a 1\n// read\n  GET a\n```"],
  [
    "replies without prompts",
    "SET a 1\nOK\nGET a\n1) \"it's\"\n   2) (integer) 4\n(error) ERR can't",
  ],
  ["calls from a shell", "$ redis-cli SET a 1\nOK\nme@box:~$ redis-cli GET a"],
  ["a backslash that continues a line", "SET a \\\n    1\nGET a"],
])("finds the commands among %s", (_, block) => {
  expect(splitBlock(block)).toEqual({ commands: BOTH, doubtful: [] });
});

test("a quoted script keeps its lines, their indentation and whatever they look like", () => {
  const script = 'EVAL "\n  local n = 1\n\n  -- it\'s \\"one\\"\n# x\nOK\n  return n" 0';
  const block = `redis> ${script}\n(integer) 1\nredis> GET a`.replaceAll("\n", "\r\n");
  expect(splitBlock(block).commands).toEqual([script, "GET a"]);
});

test.each([
  ["SET a it's\nSET b it's\nGET a", ["SET a it's", "SET b it's", "GET a"]],
  ['redis> SET a "x\nredis> SET b y"', ['SET a "x', 'SET b y"']],
  ['SET a "x\nGET a', ['SET a "x', "GET a"]],
])("a stray quote does not swallow the next commands: %j", (block, commands) => {
  expect(splitBlock(block).commands).toEqual(commands);
});

test("prose between prompts is reported, not run", () => {
  expect(splitBlock("Set the key:\n> SET a 1\nDel it later\n> GET a")).toEqual({
    commands: BOTH,
    doubtful: ["Set the key:", "Del it later"],
  });
});

test("a shell line that is left out is reported if it held a command", () => {
  expect(splitBlock("redis-cli -n 2 DEL a\nSET a 1\nGET a")).toEqual({
    commands: BOTH,
    doubtful: ["redis-cli -n 2 DEL a"],
  });
});

test.each(["SET a “x”\u00a0", "SET a redis>", "SET a 1 # one", '"SET" "a" "1"', "SET p C:\\"])(
  "nothing within %j is changed",
  (line) => {
    expect(splitBlock(`${line}\nGET a`).commands).toEqual([line, "GET a"]);
  },
);

test("a line on its own is a command, whatever it looks like", () => {
  expect(splitBlock('"PING"').commands).toEqual(['"PING"']);
});

test("a call of redis-cli with very many options is judged at once", () => {
  const options = "-h ".repeat(200);
  expect(splitBlock(`redis-cli ${options}\nGET a`)).toEqual({ commands: ["GET a"], doubtful: [] });
  expect(splitBlock(`redis-cli ${options}PING\nGET a`).doubtful).toHaveLength(1);
});
