// The package as `npm pack` gives it, under plain Node. It is here because it needs the build.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { build } from "vite";
import { runHeadless } from "../src/lab/headless";
import { ask } from "./shell-page";
import { serveFolder } from "./support/serve";
import { expect, test } from "./support/test";

const TSC = resolve("node_modules/typescript/bin/tsc");

let project: string;
let command: string;
let version: string;

const runNode = (...args: string[]) =>
  spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });

/** Starts the command, and stops it after `use`, which is given the output that was waited for. */
async function whileRunning(args: string[], ready: RegExp, use: (found: string) => Promise<void>) {
  const child = spawn(process.execPath, [command, ...args], { cwd: project });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  try {
    await expect.poll(() => output, { intervals: [50] }).toMatch(ready);
    await use(ready.exec(output)[0]);
  } finally {
    child.kill();
    await exited;
  }
}

async function openBundled(page, script: string, check: () => Promise<void>) {
  writeFileSync(join(project, "index.html"), `<script type="module" src="./${script}"></script>`);
  await build({
    root: project,
    base: "./",
    configFile: false,
    logLevel: "error",
    build: { minify: false, reportCompressedSize: false },
  });
  const site = await serveFolder(join(project, "dist"));
  try {
    await page.goto(site.url);
    await check();
  } finally {
    await site.close();
  }
}

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "redis-lab-"));
  const installed = join(project, "node_modules", "redis-lab");
  mkdirSync(installed, { recursive: true });
  execFileSync("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", project]);
  ({ version } = JSON.parse(readFileSync("package.json", "utf8")));
  const archive = join(project, `redis-lab-${version}.tgz`);
  execFileSync("tar", ["-xzf", archive, "--strip-components=1", "-C", installed]);
  const manifest = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link);
  }
  command = join(installed, manifest.bin["redis-lab"]);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("the library imports with its types, and runs", () => {
  const source = `
    import { createRedis, type RedisReply } from "redis-lab";
    const redis = await createRedis({ seed: 1 });
    redis.call("SET", "k", "v", "EX", 10);
    redis.advance(4000);
    const reply: RedisReply = redis.call("TTL", "k");
    // @ts-expect-error An object is no argument.
    export const misuse = () => redis.call("GET", {});
    console.log(JSON.stringify(reply));`;
  writeFileSync(join(project, "use.mts"), source);
  expect(runNode(TSC, "--strict", "--module", "nodenext", "use.mts").stdout).toBe("");
  expect(runNode("use.mjs").stdout).toBe("6\n");
});

test("the library brings Lua with it, under Node and through a bundler", async ({ page }) => {
  const source = `
    import { createRedis } from "redis-lab";
    createRedis().then((redis) => console.log(redis.call("EVAL", "return cjson.encode({10/2})", 0)));`;
  writeFileSync(join(project, "script.mjs"), source);
  expect(runNode("script.mjs").stdout).toBe("[5]\n");

  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await openBundled(page, "script.mjs", async () => expect((await logged).text()).toBe("[5]"));
});

test("the element imports with its types, and runs through a bundler", async ({ page }) => {
  const source = `
    import "redis-lab/embed";
    const lab = document.body.appendChild(document.createElement("redis-lab"));
    // @ts-expect-error A command is text.
    export const misuse = () => lab.run(1);
    document.title = await lab.run("EVAL 'return 6*7' 0");`;
  writeFileSync(join(project, "figure.mts"), source);
  expect(runNode(TSC, "--strict", "--module", "nodenext", "figure.mts").stdout).toBe("");
  await openBundled(page, "figure.mjs", () => expect(page).toHaveTitle("(integer) 42"));
});

test("the command explains itself and its mistakes", () => {
  expect(runNode(command, "--version").stdout).toBe(`redis-lab ${version} (Redis 7.0.15)\n`);
  expect(runNode(command, "server", "--help").stdout).toContain("redis-lab server [redis.conf]");
  for (const [args, status, message] of [
    [["serve"], 2, 'There is no command "serve"'],
    [["--port", "http"], 2, "--port takes a number"],
    [["--host", "localhost:80"], 2, "--host takes an address"],
    [["--prot"], 2, "Unknown option '--prot'"],
    [["server", "--port", "0"], 1, "Configured to not listen anywhere"],
    [["server", "--maxmemory", "lots"], 1, "Bad setting 'maxmemory'"],
  ] as const) {
    const stderr = expect.stringContaining(`redis-lab: ${message}`);
    expect(runNode(command, ...args)).toMatchObject({ status, stdout: "", stderr });
  }
});

test("the command serves the lab on loopback, or on the address given", async ({ page }) => {
  await whileRunning(["--port", "0"], /http:\/\/127\.0\.0\.1:\d+\//, async (url) => {
    await page.goto(`${url}#/sandbox`);
    await ask(page, "PING", "PONG");
  });
  await whileRunning(["--host", "localhost", "--port", "0"], /http:\S+/, async (url) => {
    expect(await (await fetch(url)).text()).toContain("<title>Redis Lab</title>");
  });
});

test("`server`, `run` and `check` need nothing that is not installed", async () => {
  const socket = join(project, "lab.sock");
  const server = ["server", "--port", "0", "--unixsocket", socket, "--save", ""];
  await whileRunning(server, /Ready to accept/, async () => {
    const client = connect(socket).end("EVAL 'return 6*7' 0\r\n");
    expect(await text(client)).toBe(":42\r\n");
  });

  const run = runNode(command, "run", "reactor", "--json");
  const { digest } = await runHeadless({ scenario: "reactor", seed: JSON.parse(run.stdout).seed });
  expect(JSON.parse(run.stdout)).toMatchObject({ digest });

  copyFileSync("src/lessons/course/first-steps/en.md", join(project, "lesson.md"));
  expect(runNode(command, "check", "lesson.md")).toMatchObject({
    status: 0,
    stdout: "lesson.md: ok\n",
  });
});

test("the package holds the builds and nothing else", () => {
  const installed = join(project, "node_modules", "redis-lab");
  expect(readdirSync(installed).sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist",
    "lib",
    "package.json",
  ]);
  expect(readdirSync(join(installed, "dist"))).toEqual(
    expect.arrayContaining(["redis-lab.html", "service-worker.js"]),
  );
  const licences = (build) => readFileSync(join(installed, build, "licenses.md"), "utf8");
  expect(licences("dist")).toMatch(/## wasmoon.*## markdown-it.*## react-dom/s);
  expect(licences("lib")).toMatch(/## wasmoon.*## markdown-it/s);
});
