import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { beforeEach, vi } from "vitest";
import { BrowserStore } from "../../src/worker/storage/browser-store";
import { LabDriver } from "./lab-driver";

export const SANDBOX = { scenario: "sandbox" };

/**
 * Each test gets an empty browser profile. As on plain http, there are no Web Locks, and no tab
 * hears from another, so only the stored revision keeps two writers apart.
 */
export function useFreshProfiles() {
  beforeEach(() => {
    vi.restoreAllMocks();
    vi.stubGlobal("indexedDB", new IDBFactory());
    vi.stubGlobal("isSecureContext", false);
    vi.stubGlobal(
      "BroadcastChannel",
      class {
        postMessage() {}
      },
    );
  });
}

export function newWorker(realMs?: number) {
  const tab = new LabDriver((sandbox) => new BrowserStore(sandbox));
  tab.realMs = realMs ?? tab.realMs;
  return tab;
}

export async function openTab(realMs?: number) {
  const tab = newWorker(realMs);
  await tab.open(SANDBOX);
  return tab;
}

export function reload(tab: LabDriver, closedMs = 100) {
  return openTab(tab.realMs + closedMs);
}

export function storedDatabase(generation = 1) {
  return openDB(`redis-lab-sandbox-${generation}`, undefined, {
    upgrade: (database) => database.createObjectStore("records"),
  });
}

export async function storedRecords(generation = 1) {
  const database = await storedDatabase(generation);
  const [keys, values] = [await database.getAllKeys("records"), await database.getAll("records")];
  database.close();
  return keys.map((key, index) => [key, values[index]]);
}
