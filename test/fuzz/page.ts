// What people hand to the page: typed lines, lessons, addresses, links and progress files.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { quote, splitArguments } from "../../src/common/quoting";
import { Lab } from "../../src/lab/lab";
import { readAnswer } from "../../src/lessons/answer";
import { readLesson } from "../../src/lessons/read";
import { SetupError } from "../../src/scenarios/setup-error";
import { holdsSecret, parseCommandLine } from "../../src/ui/console/input/command-line";
import { notesOnTyping } from "../../src/ui/console/input/lookalikes";
import { splitBlock } from "../../src/ui/console/input/paste";
import { explainUnknown } from "../../src/ui/console/reference/advice";
import { completionsFor, hintFor } from "../../src/ui/console/reference/assist";
import { CommandIndex } from "../../src/ui/console/reference/command-index";
import { merged } from "../../src/ui/course/progress/entries";
import { readProgress, writeProgress } from "../../src/ui/course/progress/file";
import { PLAYLIST_HREF, playlistHref, readPlaylist } from "../../src/ui/playlist/playlist";
import { encode } from "../../src/ui/share/codec";
import { contentsOf } from "../../src/ui/share/contents";
import { readMomentFile, writeMomentFile } from "../../src/ui/share/file";
import { momentHref, readMomentLink } from "../../src/ui/share/links";
import type { Moment } from "../../src/ui/share/moment";
import { hrefOf, parseRoute } from "../../src/ui/shell/routing/route";
import type { Dice } from "../support/dice";
import { LabDriver } from "../support/lab-driver";
import { shared, startOpening } from "../support/sharing";
import { anyCommand } from "./commands";
import { mutateJson, mutateText, oddNumber, type Target } from "./mutate";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const INDEX = new CommandIndex(await new Lab(() => 0).reference());
const PROMPTS = ["", "", "3 ", "> ", "127.0.0.1:6379[2](TX)> ", "$ redis-cli -h host "];
const LESSONS = readdirSync(new URL("../../src/lessons/course", import.meta.url));
const YAML_WORDS = ["&a", "*a", "!!binary", "? ", "<<:", "null", "~", "[]", "{}", ".inf", "|"];
const ADDRESSES = [
  "#/scenario/io-threads?variant=single&beside=threaded&seed=7&threads=4&panel=loop&t=1.5",
  "#/sandbox?panel=inspector&pin=keys&key=a%20b&node=A&step=2",
  "#/course/first-steps?step=3",
];
const PROGRESS = read("src/ui/course/progress/fixtures/version-1.json");

export const consoleLines: Target = (dice) => {
  const typed = () => {
    const words = anyCommand(dice).map((word) => (dice.chance(0.2) ? quote(word) : word));
    return dice.pick(PROMPTS) + words.join(" ") + dice.pick(["", "", "\nOK", " \\", " # why"]);
  };
  const { commands } = splitBlock(mutateText(dice, dice.many(1, 3, typed).join("\n")));
  return commands.every((line) => {
    const parsed = parseCommandLine(line);
    hintFor(line, INDEX);
    holdsSecret(line);
    assert(completionsFor(line, INDEX).start <= line.length);
    if ("problem" in parsed) return false;
    const { argv } = parsed;
    notesOnTyping(line, argv.at(0) ?? "");
    if (argv.length > 0) explainUnknown(argv, INDEX);
    assert.deepEqual(splitArguments(argv.map(quote).join(" ")), { ok: true, argv });
    return true;
  });
};

export const lessons: Target = async (dice) => {
  // One step at a time, and mostly its fields: prose takes anything.
  const [front, ...steps] = read(`src/lessons/course/${dice.pick(LESSONS)}/en.md`).split(
    /^(?=## )/m,
  );
  const parts = (front + dice.pick(steps)).split(/(^```\w[^]*?^```$)/m);
  const at = dice.chance(0.4) ? dice.below(parts.length) : dice.below(parts.length - 1) | 1;
  parts[at] = mutateText(dice, parts[at] ?? "", YAML_WORDS);
  const text = parts.join("");
  const { lesson, mistakes } = await readLesson(text);
  assert.equal(lesson === undefined, mistakes.length > 0);
  const lines = text.split(/\r\n?|\n/).length;
  for (const { line } of mistakes) assert(line >= 1 && line <= lines + 1, `line ${line}`);
  // It has to cross from the worker to the page.
  assert.deepEqual(structuredClone(lesson), lesson);
  return lesson !== undefined;
};

export const addresses: Target = (dice) => {
  const route = parseRoute(mutateText(dice, dice.pick(ADDRESSES), ["%", "%ff", "%00", "&", "="]));
  if (route.page !== "lab") return false;
  const href = hrefOf(route.place);
  const again = parseRoute(href);
  assert(again.page === "lab", href);
  assert.equal(hrefOf(again.place), href);
  return true;
};

async function recorded(scenario: string, lines: string[]) {
  const driver = await LabDriver.open({ scenario });
  for (const line of lines) await driver.type(line);
  await driver.act({ type: "play" });
  await driver.wait(50);
  return shared(driver);
}

const MOMENTS = [
  await recorded("sandbox", ["SET a 1", "RPUSH list a b", "BLPOP none 0"]),
  readMomentLink(read("test/fixtures/shared/version-1-scenario.txt")).value,
  readMomentLink(read("test/fixtures/shared/version-1-lesson.txt")).value,
  (await readMomentFile(new Blob([read("test/fixtures/shared/version-1-cluster.moment")]))).value,
] as Moment[];
const FAULT_KINDS = "kill restart pause resume power partition reset delay bandwidth heal".split(
  " ",
);
const INPUT_TYPES = [
  ...["command", "connect", "interrupt", "disconnect", "cue", "fault", "fault", "order", "knob"],
  ...["jumpWallClock", "startServer", "restartWithDefaults", "killServer", "cutPower"],
  ...["addNode", "removeNode"],
];
const ROLES = ["master", "replica", "sentinel"];
/** A link may ask for a replay of any length, which the reader can cancel. */
const PATIENCE_TICKS = 20;
const FAULT =
  /\b(?:is not (?:a function|iterable)|Cannot (?:read|set)|undefined|Invalid \w+ length)/;

async function assertOpens(moment: Moment) {
  const reader = new LabDriver();
  try {
    reader.take(await startOpening(moment, reader));
  } catch (thrown) {
    if (thrown instanceof SetupError) return;
    throw thrown;
  }
  for (let left = PATIENCE_TICKS; left > 0 && reader.transport.busy; left--) await reader.tick(0);
  await reader.tick(16);
  assert.doesNotMatch(JSON.stringify(reader.frame.replayed ?? ""), FAULT);
}

/** Every kind of input, also where the run has no use for it. */
function withMoreInputs(dice: Dice, { run, ...rest }: Moment) {
  if (!run) return rest;
  const node = () => dice.pick(["n1", "n2", "s1", "redis", ""]);
  const [console, amount] = [dice.between(-1, 2), Math.abs(Number(oddNumber(dice))) || 1];
  const sides = { a: [node()], b: [node()], delay: amount, bytesPerSecond: amount };
  const fault = () => ({ kind: dice.pick(FAULT_KINDS), node: node(), ...sides });
  const knob = { name: dice.pick(["", ...Object.keys(run.setup.knobs)]), value: dice.below(9) };
  const inputs = dice.many(0, 4, () => {
    const input = {
      ...{ type: dice.pick(INPUT_TYPES), console, argv: anyCommand(dice), node: node(), ...knob },
      ...{ fault: fault(), cue: node(), order: "1221", ms: amount, role: dice.pick(ROLES) },
    };
    return { side: 0, time: run.time, events: 0, input };
  });
  return { ...rest, run: { ...run, inputs: [...run.inputs, ...inputs] } };
}

export const links: Target = async (dice) => {
  const original = dice.pick(MOMENTS);
  const damaged = readMomentLink(mutateText(dice, momentHref(original) ?? ""));
  if (damaged.value) assert.deepEqual(damaged.value, readMomentLink(encode(original) ?? "").value);
  // Packed anew, so that its checksum is right.
  const file =
    writeMomentFile((mutateJson(dice, withMoreInputs(dice, original)) ?? {}) as Moment) ?? "";
  const { value } = await readMomentFile(new Blob([file]));
  if (!value) return false;
  assert.deepEqual((await readMomentFile(new Blob([writeMomentFile(value) ?? ""]))).value, value);
  if (value.run) {
    contentsOf(value.run);
    await assertOpens(value);
  }
  return true;
};

export const playlists: Target = (dice) => {
  const items = [
    { minutes: 5, notes: "", lesson: "first-steps" },
    { minutes: 10, notes: "Ask first", title: "A run", moment: MOMENTS[0] },
  ];
  const { value } = readPlaylist(encode(mutateJson(dice, { title: "Week 1", items }) ?? 0) ?? "");
  if (!value) return false;
  assert.deepEqual(readPlaylist(playlistHref(value)?.slice(PLAYLIST_HREF.length + 1) ?? ""), {
    value,
  });
  return true;
};

export const progress: Target = async (dice) => {
  const text = dice.chance(0.3)
    ? mutateText(dice, PROGRESS)
    : JSON.stringify(mutateJson(dice, JSON.parse(PROGRESS)));
  const nested = "[".repeat(50_000) + "]".repeat(50_000);
  const deep = PROGRESS.replace(/"inputs": ?/, `"inputs":${nested},"rest":`);
  const file = await readProgress(new Blob([dice.chance(0.02) ? deep : text]));
  if ("fault" in file) return false;
  const written = writeProgress(file);
  const again = await readProgress(new Blob([written]));
  assert.equal("fault" in again ? again.fault : writeProgress(again), written);
  assert.deepEqual(merged(file.work, file.work), merged(file.work));
  for (const entry of file.work) if (entry.kind === "answer") readAnswer(entry.answer);
  return true;
};
