import { describe, expect, test } from "vitest";
import { block, firstStep, lessonText, told } from "../../test/support/lessons";
import { lessonApi } from "./api";
import { readLesson } from "./read";

const sample = await lessonApi.source("reactor");
const mistakesIn = async (...given) => told((await readLesson(...given)).mistakes);

describe("a file as people save it", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  test.each([
    ["a byte order mark", Buffer.from(`\ufeff${sample}`)],
    ["CRLF", sample.replaceAll("\n", "\r\n")],
    ["UTF-16", utf16(sample)],
    ["big-endian UTF-16", utf16(sample).swap16()],
    ["tabs", sample.replace(/^( {2})+/gm, (indent) => "\t".repeat(indent.length / 2))],
    ["full-width colons", sample.replace(/^([ -]*(?:title|id|why|text|until)): /gm, "$1：")],
    ["headings without a space", sample.replaceAll("\n## ", "\n##")],
  ])("with %s is the same lesson", async (_, file) => {
    const { lesson, mistakes } = await lessonApi.read(file);
    expect(told(mistakes)).toEqual([]);
    expect(lesson).toEqual((await readLesson(sample)).lesson);
  });

  test.each([
    [Buffer.from("---\ntitle: \xbf\xce\n---", "latin1"), /^2: .*Save the file as UTF-8/],
    [new Uint8Array(200_001), /^1: .*at most 200 kB/],
    [lessonText([block("stage", "a: 1\n".repeat(1001))]), /^6: .*at most 1000 lines/],
    [lessonText(Array.from({ length: 100 }, (_, at) => `## Step ${at}\n`)), /at most 100 steps/],
    [lessonText([block("stage", "do:\n  - steps: 1001")]), /from 1 to 1000/],
    [lessonText(["*a ".repeat(9000), "a* ".repeat(9000)]), /^6: .*nested too deeply/],
    [new Uint8Array(), /^1: A lesson starts with front matter/],
    [lessonText([block("redis", "> SET a “b c”")]), /^7: .*Did you mean: SET a "b c"/],
  ])("is refused with its cause (%#)", async (file, cause) => {
    expect(told((await lessonApi.read(file)).mistakes)[0]).toMatch(cause);
  });
});

test("sentences and commands need no quotes", async () => {
  const { blocks } = await firstStep([
    block("button", 'label: `a`: b #1\ndo:\n  - SET k "x: y" # z'),
  ]);
  expect(blocks[0]).toMatchObject({
    label: "`a`: b #1",
    change: { moves: [{ argv: ["SET", "k", "x: y", "#", "z"] }] },
  });
});

test("HTML stays text, and wrapped Chinese gains no space", async () => {
  const { blocks } = await firstStep(["<script>x</script> **a\nb** 缓存\n穿透"]);
  const children = ["<script>x</script> ", { tag: "strong", children: ["a b"] }, " 缓存穿透"];
  expect(blocks[0].prose).toEqual([{ tag: "p", children }]);
});

test.each([
  "[a](javascript:alert(1))",
  "[a](JaVa&#x53;cript:x)",
  "<data:text/html,x>",
  "[a](//example.com)",
  "![a](https://example.com/a.png)",
])("%s is refused on its line", async (text) => {
  const reading = await readLesson(lessonText([`fine\n${text}`]));
  expect([reading.lesson, reading.mistakes.map(({ line }) => line)]).toEqual([undefined, [7]]);
});

test("a step inherits from the front matter and the readable knobs, and a button from its step", async () => {
  const { stage, blocks } = await firstStep(
    [
      block("stage", "knobs: { keys: 50 }\ndo: [{ until: 1.5ms }]"),
      block("button", "label: B\nvariant: slow-command"),
    ],
    "scenario: reactor\nbeside: slow-command",
  );
  expect(stage.setup).toMatchObject({
    variants: ["multiplexed", "slow-command"],
    knobs: { clients: 6, keys: 50 },
  });
  expect(blocks[0].change).toMatchObject({
    setup: { variants: ["slow-command"], knobs: { keys: 50 } },
    moves: [{ type: "until", target: { time: 1_500_000 } }],
  });
});

test("all mistakes come at once, each on its line", async () => {
  const pieces = [
    block(
      "stage",
      "varient: x\npanel: lopo\nknobs: { clients: 0 }\ndo:\n  - wait: 5\n  - set: { keys: 5 }",
    ),
    block("challange"),
    block("predict", "question: Q\nchoices:\n  - text: A"),
    block("assert", "requests is 3"),
    block("button", "label: L\n bad: [indent"),
    "```redis\n> PING\n",
  ];
  expect(await mistakesIn(lessonText(pieces, "scenario: reactor"))).toEqual(
    [
      '7: "varient" is not known',
      '8: "lopo" is not known',
      "9: A whole number from 1 to 500",
      "11: A time is expected",
      '12: "keys" cannot change',
      '14: "challange" is not known',
      '20: "why" is missing',
      "20: A prediction needs two",
      "23: A comparison",
      "26: Check the indentation",
      "29: This block has no closing",
    ].map((start) => expect.stringContaining(start)),
  );
});

describe("a translation", () => {
  const choices = (...more) => `question: Q\nchoices:\n${more.join("\n")}`;
  const english = lessonText([
    "Words\n",
    block("redis", "> PING"),
    block("predict", choices("- { text: A, why: B, right: true }", "- { text: C, why: D }")),
  ]);
  const [first, second] = ["- { text: 甲, why: 乙 }", "- { text: 丙, why: 丁 }"];
  const chinese = (...lines) =>
    lessonText(["文字\n", block("redis"), block("predict", choices(...lines))]);

  test("gives the words, and the English file the logic", async () => {
    const { blocks } = (await readLesson(english, chinese(first, second))).lesson.steps[0];
    expect(blocks).toMatchObject([
      { prose: [{ children: ["文字"] }] },
      { exchanges: [{ command: "PING" }] },
      {
        choices: [
          { text: ["甲"], right: true },
          { text: ["丙"], right: false },
        ],
      },
    ]);
  });

  test.each([
    [chinese(first), /^zh 13: The English file has "text"/],
    [chinese(first, second, second), /^zh 15: "丙" has no words/],
    [chinese(first, "- { text: 丙, why: 丁, right: true }"), /^zh 14: "true" has no words/],
    [lessonText(["文字\n", block("redis")]), /^zh 7: .*```predict/],
    [chinese(first, second).replace("文字", ""), /^zh 7: .*a paragraph/],
    [`${chinese(first, second)}## 二`, /^zh 16: "## 二"/],
  ])("that lacks a piece or has one more is reported (%#)", async (translation, cause) => {
    expect((await mistakesIn(english, translation))[0]).toMatch(cause);
  });
});
