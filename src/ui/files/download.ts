import type { Files } from "../../engine/persistence/file-system";

/** Browsers give no sign that they have finished with the address. */
const URL_LIFETIME_MS = 60_000;

export function downloadFile(content: Uint8Array, name: string): void {
  const blob = new Blob([content as Uint8Array<ArrayBuffer>], { type: "application/octet-stream" });
  const url = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), URL_LIFETIME_MS);
}

/** As one zip, with their folders. Nothing is deflated, which for a large file would freeze the page. */
export async function downloadFiles(files: Files, name: string): Promise<void> {
  const { zipSync } = await import("fflate");
  downloadFile(zipSync(Object.fromEntries(files), { level: 0 }), name.replace(/(\.zip)?$/, ".zip"));
}
