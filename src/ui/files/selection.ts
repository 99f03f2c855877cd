/** What the user picked or dropped. A dropped folder is an entry, which has yet to be walked. */
export type Selection = readonly (File | FileSystemEntry)[];

export function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

/** Must be called during the drop event, after which the browser empties the list. */
export function selectionOf({ dataTransfer }: DragEvent): Selection {
  return Array.from(dataTransfer?.items ?? []).flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

/** A browser shows a dropped file in place of the page, unless the page takes or turns down the drop. */
export function turnDownStrayDrops(): void {
  const turnDown = (event: DragEvent): void => {
    if (event.defaultPrevented || !carriesFiles(event)) return;
    event.preventDefault();
    if (event.dataTransfer) event.dataTransfer.dropEffect = "none";
  };
  addEventListener("dragover", turnDown);
  addEventListener("drop", turnDown);
}
