import { describe, expect } from "vitest";
import { encodeCommand } from "../../src/common/resp/encode";
import { compareTest, Dice } from "../support/compare";

const LONG_LINE = "1".repeat(70_000);

describe("bad input gets the protocol error, and closes only that connection", () => {
  const cases = {
    "a count that is no number": "*x\r\n",
    "a count with a sign": "*+1\r\n",
    "a count past 2^31": "*2147483648\r\n",
    "a count past 2^63": "*99999999999999999999\r\n",
    "an argument without $": "*2\r\n$3\r\nGET\r\n:1\r\n",
    "an empty line for an argument": "*1\r\n\r\n",
    "a negative length": "*1\r\n$-1\r\n",
    "a length that is no number": "*1\r\n$4x\r\n",
    "a length with a leading zero": "*1\r\n$04\r\n",
    "a length past 512 MB": "*1\r\n$536870913\r\n",
    "a length past 2^63": "*1\r\n$99999999999999999999\r\n",
    "an unclosed quote": 'SET k "v\r\n',
    "text after a quote": "SET k 'v'x\r\n",
    "an endless inline command": LONG_LINE,
    "an endless count": `*${LONG_LINE}`,
    "an endless length": `*1\r\n$${LONG_LINE}`,
  };
  compareTest("in every form", async (pair) => {
    const bystander = await pair.connect();
    await bystander.run(["SET k kept"]);
    for (const [name, bytes] of Object.entries(cases)) {
      const client = await pair.connect();
      const protocolError = { kind: "error", text: expect.stringMatching(/^ERR Protocol error/) };
      expect(await client.sendRaw(`GET k\r\n${bytes}`), name).toEqual(["kept", protocolError]);
      expect(client.closed, name).toBe(true);
    }
    expect(await bystander.run(["GET k"])).toEqual(["kept"]);
  });
});

compareTest("an HTTP request is dropped before its body runs", async (pair) => {
  const browser = await pair.connect();
  await browser.sendRaw("POST / HTTP/1.1\r\nHost: localhost\r\n\r\nSET k v\r\n");
  expect(browser.closed).toBe(true);
  expect(await (await pair.connect()).run(["EXISTS k"])).toEqual([0]);
});

compareTest("inline commands, and requests that hold nothing", async (pair) => {
  const client = await pair.connect();
  const lines = [
    "\r\n\n   \r\n*0\r\n*-5\r\n",
    "ECHO bare\n",
    '\t ECHO   "a\\x41\\n\\"b\\q"  \r\n',
    "ECHO 'it\\'s \\n'\r\n",
    'ECHO pre"fix"\r\n',
    'ECHO ""\r\n',
    "ECHO \xff\xfe\r\n",
    "*2\r\n$4\r\nECHO\r\n$2\r\nokXX",
  ];
  expect(await client.sendRaw(lines.join(""))).toHaveLength(7);
  expect(client.closed).toBe(false);
});

compareTest("a pipeline may be cut at any byte", async (pair) => {
  const client = await pair.connect();
  const value = "a\r\n\0*$ long enough";
  const bytes = `${encodeCommand(["SET", "k", value])}GET "k"\r\n*0\r\n${encodeCommand(["DEL", "k"])}`;
  const expected = [{ kind: "status", text: "OK" }, value, 1];
  for (let cut = 1; cut < bytes.length; cut++) {
    const first = await client.sendRaw(bytes.slice(0, cut));
    expect([...first, ...(await client.sendRaw(bytes.slice(cut)))]).toEqual(expected);
  }
  const replies = [];
  for (const byte of bytes) replies.push(...(await client.sendRaw(byte)));
  expect(replies).toEqual(expected);
});

compareTest("damaged requests get the same replies and the same fate", async (pair) => {
  const dice = new Dice(1);
  const intact = `${encodeCommand(["ECHO", "hello"])}ECHO "a b"\r\n${encodeCommand(["PING"])}`;
  const fates = new Set<boolean>();
  for (let round = 0; round < 300; round++) {
    const bytes = [...intact];
    for (let damage = dice.between(1, 3); damage > 0; damage--) {
      const inserted = dice.maybe(0.8, dice.pick([..."*$\r\n\0-019 \"'\\x"]));
      bytes.splice(dice.below(bytes.length), dice.below(2), ...inserted);
    }
    const client = await pair.connect();
    await client.sendRaw(bytes.join(""));
    fates.add(client.closed);
    await client.close();
  }
  expect(fates.size).toBe(2);
});
