/** Joins what a folder's files export, each of which has entries for some scenarios. */
export function gather<Entry>(
  files: Record<string, Record<string, Entry>>,
): Readonly<Record<string, Entry>> {
  return Object.fromEntries(Object.values(files).flatMap((entries) => Object.entries(entries)));
}
