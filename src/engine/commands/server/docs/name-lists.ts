/** Names are parted by white space, so a bar joins a subcommand to its container. */
export function splitNames(list: string): string[] {
  return list.split(/\s+/).map((name) => name.replace("|", " "));
}

/** From a table of facts, each with the names that it holds for, to the fact of each name. */
export function factsByName(table: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(table).flatMap(([fact, list]) => splitNames(list).map((name) => [name, fact])),
  );
}
