import { fromArray, toArray, toBytes, toText } from "../../../common/bytes";
import type { Server } from "../../server/server";
import { writeFile } from "../write-file";
import {
  type AofPart,
  EMPTY_MANIFEST,
  formatManifest,
  liveParts,
  type Manifest,
  parseManifest,
} from "./manifest";

/** The append-only folder: the names of its files, and the manifest as it stands on disk. */
export class AofFolder {
  manifest: Manifest = EMPTY_MANIFEST;

  constructor(private readonly server: Server) {}

  /** Also the name of the single file that Redis wrote before 7.0. */
  get stem(): string {
    return toText(this.server.config.appendfilename);
  }

  /** Takes the writes while the first base is being made, when no manifest may name it yet. */
  get temporaryIncrement(): string {
    return this.pathOf(`temp-${this.stem}.incr`);
  }

  get bytes(): number {
    return liveParts(this.manifest).reduce((sum, part) => sum + this.sizeOf(part), 0);
  }

  pathOf(name: string): string {
    return `${toText(this.server.config.appenddirname)}/${name}`;
  }

  sizeOf({ name }: AofPart): number {
    return this.server.host.disk.size(this.pathOf(name)) ?? 0;
  }

  nextBase(format: "rdb" | "aof"): AofPart {
    const sequence = (this.manifest.base?.sequence ?? 0) + 1;
    return { name: `${this.stem}.${sequence}.base.${format}`, sequence };
  }

  nextIncrement(): AofPart {
    const { increments, history } = this.manifest;
    const sequence = Math.max(0, ...[...increments, ...history].map((part) => part.sequence)) + 1;
    return { name: `${this.stem}.${sequence}.incr.aof`, sequence };
  }

  readManifest(): void {
    const { disk } = this.server.host;
    const path = this.pathOf(`${this.stem}.manifest`);
    const exists = disk.size(path) !== undefined;
    this.manifest = exists ? parseManifest(toText(fromArray(disk.read(path)))) : EMPTY_MANIFEST;
  }

  commit(manifest: Manifest): void {
    writeFile(this.server, {
      temporaryPath: this.pathOf(`temp-${this.stem}.manifest`),
      path: this.pathOf(`${this.stem}.manifest`),
      chunks: [toArray(toBytes(formatManifest(manifest)))],
      workTime: 0,
    });
    this.manifest = manifest;
  }

  /** A new, empty increment at the end of the manifest. Returns its path. */
  addIncrement(): string {
    const part = this.nextIncrement();
    const path = this.pathOf(part.name);
    this.server.host.disk.create(path);
    this.commit({ ...this.manifest, increments: [...this.manifest.increments, part] });
    return path;
  }

  /** The one moment at which a rewrite takes effect. Every other file becomes history. */
  switchTo(base: AofPart, increment: AofPart | undefined): void {
    const replaced = liveParts(this.manifest).filter((part) => part !== increment);
    const history = [...this.manifest.history, ...replaced];
    this.commit({ base, history, increments: increment ? [increment] : [] });
  }

  deleteHistory(): void {
    const { server, manifest } = this;
    if (manifest.history.length === 0 || server.config["aof-disable-auto-gc"]) return;
    const live = liveParts(manifest).map(({ name }) => name);
    for (const { name } of manifest.history.filter((part) => !live.includes(part.name))) {
      server.log("notice", `Removing the history file ${name}`);
      server.host.disk.remove(this.pathOf(name));
    }
    this.commit({ ...manifest, history: [] });
  }

  /** A single file from before Redis 7.0 becomes the base. The manifest goes first, so a crash is safe. */
  adoptSingleFile(): void {
    const { server, stem, manifest } = this;
    const { disk } = server.host;
    const halfAdopted = manifest.base?.name === stem && disk.size(this.pathOf(stem)) === undefined;
    if (disk.size(stem) === undefined || (liveParts(manifest).length > 0 && !halfAdopted)) return;
    this.commit({ ...EMPTY_MANIFEST, base: { name: stem, sequence: 1 } });
    disk.rename(stem, this.pathOf(stem));
    server.log("notice", `Moved ${stem} into the append-only folder, as its base file`);
  }
}
