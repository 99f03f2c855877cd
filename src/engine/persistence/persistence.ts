import type { Server } from "../server/server";
import type { ChildChange } from "../trace";
import { AppendOnlyFile } from "./aof/append-only-file";
import type { ChildJob } from "./disk";
import { Fork } from "./fork";
import { loadAppendOnlyFiles, type Loading, loadSnapshotAtStart } from "./load";
import { Snapshots } from "./snapshots";

export interface ShutdownOptions {
  /** By default, a snapshot is saved if there are save rules. */
  readonly save?: boolean;
  readonly force?: boolean;
}

/** A server's two ways of keeping its data, and the one child process that they take turns to use. */
export class Persistence {
  readonly snapshots: Snapshots;
  readonly aof: AppendOnlyFile;
  fork: Fork | undefined = undefined;
  lastLoad = { keys: 0, expired: 0 };
  private children = 0;

  constructor(private readonly server: Server) {
    this.snapshots = new Snapshots(server);
    this.aof = new AppendOnlyFile(server);
  }

  /** Whether killing the process now would lose nothing that the AOF is meant to keep. */
  get settled(): boolean {
    return this.aof.state !== "starting" && this.aof.log.buffer === "";
  }

  /** The error for a write, while the disk is failing. Refusing is how Redis makes that noticed. */
  get writeRefusal(): string | undefined {
    const { config } = this.server;
    if (this.snapshots.failed && config["stop-writes-on-bgsave-error"] && config.save.length > 0) {
      return (
        "MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to " +
        "disk. Commands that may modify the data set are disabled, because this instance is " +
        "configured to report errors during writes if RDB snapshotting fails " +
        "(stop-writes-on-bgsave-error option). Please check the Redis logs for details about the RDB error."
      );
    }
    const { failure } = this.aof.log;
    return failure && `MISCONF Errors writing to the AOF file: ${failure}`;
  }

  /** With the AOF on, the snapshot is ignored, since it can only be older. Redis: loadDataFromDisk. */
  *load(): Loading {
    const { server, aof, snapshots } = this;
    // A Sentinel may share its folder with a server, and must leave that one's files alone.
    if (server.mode?.name === "sentinel") return;
    const hasSnapshot = server.host.disk.size(snapshots.path) !== undefined;
    aof.folder.readManifest();
    if (server.config.appendonly) {
      aof.folder.adoptSingleFile();
      if (aof.folder.bytes === 0 && hasSnapshot) {
        server.log("warning", `With appendonly yes, ${snapshots.path} is not loaded`);
      }
      yield* loadAppendOnlyFiles(server);
      aof.resume();
    } else if (hasSnapshot) {
      yield* loadSnapshotAtStart(server);
    }
    snapshots.forgetChanges();
    snapshots.outdated = server.config.appendonly;
  }

  loadAtOnce(): void {
    const loading = this.load();
    while (!loading.next().done);
  }

  /** In place of `load`: what is in memory becomes what the next start will find. */
  keepMemory(): void {
    this.aof.folder.readManifest();
    this.snapshots.outdated = true;
    if (this.server.config.appendonly) this.aof.beginAfresh();
    else this.snapshots.save();
  }

  /** From cron, so a finished child goes unnoticed for up to a tick. Returns what changed. */
  tend(): ChildChange | undefined {
    const { aof, snapshots, fork } = this;
    aof.log.checkBackgroundSync();
    if (fork) {
      if (!this.reapChild()) return undefined;
      this.server.replication.replicas.fullSyncs.forkIfDue();
      return { purpose: fork.purpose, change: "ended" };
    }
    const duties = [
      () => aof.rewriteIfScheduled(),
      () => snapshots.saveIfDue(),
      () => aof.rewriteIfGrown(),
    ];
    for (const duty of duties) {
      duty();
      if (this.fork) return { purpose: this.fork.purpose, change: "forked" };
    }
    return undefined;
  }

  /** Says whether a child had ended. Redis: checkChildrenDone, server.c. */
  reapChild(): boolean {
    const { fork, server } = this;
    if (!fork || fork.child.state === "running") return false;
    this.setFork(undefined);
    if (!fork.stream) (fork.purpose === "snapshot" ? this.snapshots : this.aof).childEnded(fork);
    server.replication.replicas.fullSyncs.childEnded(fork.child.state === "done");
    return true;
  }

  startChild(
    purpose: Fork["purpose"],
    job: (processId: number) => ChildJob,
    stream?: Fork["stream"],
  ): Fork {
    const processId = this.server.host.processId + ++this.children;
    const fork = new Fork(this.server, purpose, processId, job(processId), stream);
    this.setFork(fork);
    return fork;
  }

  killChild(purpose: Fork["purpose"]): void {
    const { fork, server } = this;
    if (fork?.purpose !== purpose) return;
    server.log("notice", `Killing the child process ${fork.processId}`);
    fork.child.kill();
    const removeFile = (): void => server.host.disk.remove(fork.job.temporaryPath);
    if (purpose === "snapshot") server.latency.time("rdb-unlink-temp-file", removeFile);
    else removeFile();
    if (purpose === "rewrite") server.host.disk.remove(fork.job.path);
    this.setFork(undefined);
    server.replication.replicas.fullSyncs.childEnded(false);
  }

  /** False if exiting now would lose data that should be kept. Redis: finishShutdown, server.c. */
  prepareToExit({
    save = this.server.config.save.length > 0,
    force = false,
  }: ShutdownOptions): boolean {
    const { server, aof } = this;
    if (server.mode?.name === "sentinel") return true;
    this.killChild("snapshot");
    if (aof.state === "starting" && !force) {
      server.log("warning", "Writing initial AOF, can't exit.");
      return false;
    }
    this.killChild("rewrite");
    if (aof.state !== "off") server.log("notice", "Calling fsync() on the AOF file.");
    aof.log.makeSafe();
    if (!save) return true;
    server.log("notice", "Saving the final RDB snapshot before exiting.");
    return this.snapshots.save() || force;
  }

  /** Rehashing writes to many pages, each of which would have to be copied. */
  private setFork(fork: Fork | undefined): void {
    this.fork = fork;
    this.server.environment.avoidsResizing = fork !== undefined;
  }
}
