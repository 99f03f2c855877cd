import { shutdownOptions } from "../engine/commands/server/process";
import type { ShutdownOptions } from "../engine/persistence/persistence";
import type { Server } from "../engine/server/server";

/** `wordsFor` gives the arguments of SHUTDOWN that a signal stands for. Redis: sigShutdownHandler. */
export function shutDownOnSignals(server: Server, wordsFor: (signal: string) => string[]): void {
  let awaitsScript = false;

  const shutDown = (words: readonly string[]): void => {
    const options = shutdownOptions(new Set(words));
    const { scripts, replication } = server;
    if (wouldSaveHalfAScript(server, options)) {
      awaitsScript = true;
      server.log(
        "warning",
        "A script has done part of its writes, so saving waits for it to end. Send the signal again to exit without saving.",
      );
      scripts.later((outcome) => {
        awaitsScript = false;
        setImmediate(shutDown, words);
        return outcome;
      });
      return;
    }
    // A second signal means that the user will not wait for the replicas.
    const now = words.includes("NOW") || replication.shutdown.pending;
    if (now || !replication.shutdown.waitsForReplicas(options)) server.shutDown(options);
  };

  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      server.log("warning", `Received ${signal}, shutting down...`);
      shutDown(awaitsScript ? ["NOSAVE", "NOW", "FORCE"] : wordsFor(signal));
    });
  }
}

function wouldSaveHalfAScript({ scripts, config }: Server, { save }: ShutdownOptions): boolean {
  return scripts.halfWritten && (save ?? config.save.length > 0);
}
