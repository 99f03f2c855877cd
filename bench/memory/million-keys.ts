import type { Page } from "@playwright/test";
import { Redis } from "ioredis";
import { type } from "../../e2e/shell-page";
import { createRedis } from "../../src/library";
import { LOOPBACK, startServer } from "../../test/support/real-redis";
import { formatRatio, startTable } from "../table";
import { judged } from "../targets";
import { heapBytes } from "./heap";
import { measurePage } from "./page-memory";
import { formatMegabytes } from "./verdict";

const KEYS = 1_000_000;
const TARGET = 3;
const SCRIPTS = 4;

/** Sets a quarter of the keys, since one script may hold only so much for the AOF. */
function script(part: number): string {
  const [first, last] = [(part * KEYS) / SCRIPTS, ((part + 1) * KEYS) / SCRIPTS - 1];
  return `for i=${first},${last} do redis.call('SET','key:'..i,'value:'..i) end return 'keys '..redis.call('DBSIZE')`;
}

async function inRealRedis(): Promise<number> {
  const server = await startServer(["redis-server"], {});
  const redis = new Redis(server.port, LOOPBACK);
  try {
    for (let part = 0; part < SCRIPTS; part++) await redis.eval(script(part), 0);
    return Number(/used_memory:(\d+)/.exec(await redis.info("memory"))?.[1]);
  } finally {
    redis.disconnect();
    await server.stop();
  }
}

async function inLibrary(): Promise<number> {
  const before = await heapBytes();
  const redis = await createRedis();
  for (let i = 0; i < KEYS; i++) redis.call("SET", `key:${i}`, `value:${i}`);
  const after = await heapBytes();
  if (redis.call("DBSIZE") !== KEYS) throw new Error("The library has lost keys.");
  return after - before;
}

/** The whole tab, with the simulated disk: once the keys are written, and again after a reload. */
async function inSandbox(page: Page, url: string): Promise<number[]> {
  const send = async (command: string, reply: string): Promise<void> => {
    await type(page, command);
    await page.getByRole("log").filter({ hasText: reply }).waitFor({ timeout: 120_000 });
  };
  const measure = async (): Promise<number> => {
    const { pageBytes, workerBytes } = await measurePage(page);
    return pageBytes + workerBytes;
  };
  await page.goto(`${url}#/sandbox`);
  for (let part = 0; part < SCRIPTS; part++) {
    await send(`EVAL "${script(part)}" 0`, `keys ${((part + 1) * KEYS) / SCRIPTS}`);
  }
  const written = await measure();
  await page.reload();
  await send("DBSIZE", `(integer) ${KEYS}`);
  return [written, await measure()];
}

export async function holdAMillionKeys(page: Page, url: string): Promise<void> {
  const real = await inRealRedis();
  console.log(
    `\nA million small keys, for which Redis's used_memory is ${formatMegabytes(real)} MB\n`,
  );
  const printRow = startTable(["Held in", "Heap and buffers, MB", "Of Redis's"]);
  const print = (name: string, bytes: number): void => {
    printRow([
      name,
      formatMegabytes(bytes),
      judged(formatRatio(bytes / real), bytes <= TARGET * real),
    ]);
  };
  print("createRedis, in Node", await inLibrary());
  const [written, reloaded] = await inSandbox(page, url);
  print("The sandbox's tab, with its disk", written);
  print("The same after a reload", reloaded);
}
