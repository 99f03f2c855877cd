import { fromArray, toArray, toBytes, toText } from "../common/bytes";
import type { ConfigFile } from "../engine/host";
import type { Disk } from "../engine/persistence/disk";

export const SETTINGS_PATH = "redis.conf";

/** A redis.conf on a simulated disk. */
export class SettingsFile implements ConfigFile {
  readonly path = SETTINGS_PATH;

  constructor(private readonly disk: Disk) {}

  get text(): string {
    return toText(fromArray(this.disk.read(this.path)));
  }

  /** Replaced in one step, so that a crash leaves the old text or the new. */
  update(edit: (text: string) => string): undefined {
    const { disk, path } = this;
    const draft = `${path}.tmp`;
    const text = edit(disk.size(path) === undefined ? "" : this.text);
    disk.create(draft);
    disk.append(draft, toArray(toBytes(text)));
    disk.sync(draft);
    disk.rename(draft, path);
    disk.syncFolder(path);
  }
}
