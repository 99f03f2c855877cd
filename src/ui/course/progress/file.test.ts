import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lessonApi } from "../../../lessons/api";
import { readProgress, writeProgress } from "./file";

const fixture = readFileSync(new URL("fixtures/version-1.json", import.meta.url), "utf8");
const read = (content) => readProgress(new Blob([content]));

test("a file of version 1 is read, and its answer still passes when it is played again", async () => {
  const { name, work } = await read(fixture);
  expect(name).toBe("李雷");
  expect(work.map(({ kind }) => kind).join(" ")).toBe("answer prediction seen seen solution");

  const { lesson } = await lessonApi.builtIn(work[0].lesson, "en");
  const { blocks } = lesson.steps.find(({ id }) => id === work[0].step);
  const challenge = blocks.find(({ kind }) => kind === "challenge");
  expect(await lessonApi.judge(challenge, work[0].answer)).toMatchObject({ passed: true });
});

test("a file is the same when it is written again, or saved by Notepad", async () => {
  const file = await read(fixture);
  expect(await read(writeProgress(file))).toEqual(file);
  expect(await read(`\ufeff${fixture.replaceAll("\n", "\r\n")}`)).toEqual(file);
});

test.each([
  [{ fault: "empty" }, " \n"],
  [{ fault: "tooLarge" }, new Uint8Array(20_000_001)],
  [{ fault: "unreadable" }, Buffer.from(`\ufeff${fixture}`, "utf16le")],
  [{ fault: "foreign" }, "name,score\nLi,3\n"],
  [{ fault: "foreign" }, '{"name":"redis-lab","version":1}'],
  [{ fault: "foreign" }, "null"],
  [{ fault: "newer" }, '{"format":"redis-lab-progress","version":2}'],
  [{ fault: "damaged" }, fixture.slice(0, 200)],
  [{ fault: "damaged", where: "version" }, '{"format":"redis-lab-progress"}'],
  [{ fault: "damaged", where: "work.1.right" }, fixture.replace("false", '"no"')],
  [
    { fault: "damaged", where: "work.0.answer" },
    fixture.replace('"inputs"', `"deep":${"[".repeat(32)}${"]".repeat(32)},"inputs"`),
  ],
])("a bad file is refused with %j", async (refusal, content) => {
  expect(await read(content)).toEqual(refusal);
});
