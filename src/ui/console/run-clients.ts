import { isSandbox } from "../../common/sandboxes";
import type { ScenarioInfo, Setup } from "../../lab/protocol";
import type { Client } from "./client/client";

interface Run {
  /** Differs when the scenario has been started afresh. */
  identity: string;
  readonly clients: Map<number, Client>;
}

/** The clients of each run that the lab keeps: a sandbox's stay connected while the learner is away. */
export class RunClients {
  readonly #byScenario = new Map<string, Run>();
  #open: Run = { identity: "", clients: new Map() };

  /** Of the open run, by their seats' ids. */
  get current(): Map<number, Client> {
    return this.#open.clients;
  }

  all(): Client[] {
    const runs = new Set([this.#open, ...this.#byScenario.values()]);
    return [...runs].flatMap(({ clients }) => [...clients.values()]);
  }

  enter(setup: Required<Setup>, info: ScenarioInfo | undefined): void {
    const runs = this.#byScenario;
    const fixed = info?.knobs.filter(({ live }) => !live).map(({ name }) => setup.knobs[name]);
    const identity = JSON.stringify([setup.variants, setup.seed, fixed]);
    // What was typed before any scenario had opened belongs to the first.
    const fresh = runs.size === 0 ? this.current : new Map<number, Client>();
    this.#open = runs.get(setup.scenario) ?? { identity, clients: fresh };
    // Besides the sandboxes, the lab keeps only the latest scenario.
    for (const name of isSandbox(setup.scenario) ? [] : runs.keys()) {
      if (!isSandbox(name)) runs.delete(name);
    }
    runs.set(setup.scenario, this.#open);
    if (this.#open.identity !== identity) {
      for (const client of this.current.values()) client.startOver();
    }
    this.#open.identity = identity;
  }
}
