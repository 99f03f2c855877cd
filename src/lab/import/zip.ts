import { unzipSync, ZipPassThrough } from "fflate";
import { Refused } from "./refused";
import { headOf, requireWithinLimit, type Source } from "./source";

const DIRECTORY_RECORD = { signature: 0x02014b50, checksumAt: 16, bytes: 46 };

/** The files in a zip. Their stated sizes are checked first, and none can inflate past its own. */
export async function unpack(archive: Source): Promise<Source[]> {
  const zip = await archive.read();
  const damaged = new Refused({ problem: { kind: "bad-zip" }, file: archive.path });
  const sizes: { size: number }[] = [];
  let files: Record<string, Uint8Array>;
  try {
    unzipSync(zip, {
      filter: ({ size, originalSize }) => {
        sizes.push({ size: Math.max(size, originalSize) });
        return false;
      },
    });
    requireWithinLimit(sizes);
    files = unzipSync(zip);
  } catch (thrown) {
    throw thrown instanceof Refused ? thrown : damaged;
  }
  const checksums = storedChecksums(zip, sizes.length);
  return Object.entries(files).map(([name, bytes]) => {
    if (!checksums.has(crc32(bytes))) throw damaged;
    return {
      // PowerShell writes backslashes.
      path: name.replaceAll("\\", "/"),
      size: bytes.length,
      head: () => Promise.resolve(headOf(bytes)),
      read: () => Promise.resolve(bytes),
    };
  });
}

/** fflate checks none, and an AOF has no checksum of its own. They are in the directory at the end. */
function storedChecksums(zip: Uint8Array, count: number): Set<number> {
  const { signature, checksumAt, bytes } = DIRECTORY_RECORD;
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums: number[] = [];
  for (let at = zip.length - bytes; at >= 0 && checksums.length < count; at--) {
    if (view.getUint32(at, true) === signature)
      checksums.push(view.getInt32(at + checksumAt, true));
  }
  return new Set(checksums);
}

/** fflate offers its CRC-32 only as part of writing an entry. */
function crc32(bytes: Uint8Array): number {
  const entry = new ZipPassThrough("");
  entry.ondata = (): void => undefined;
  entry.push(bytes, true);
  return entry.crc | 0;
}
