/** `double` sold a seat that was already sold. */
export type Verdict = "booked" | "double" | "refused";

/** What the lock guards: a store of seats outside Redis, which knows nothing about the lock. */
export class Seats {
  highestToken = 0;
  readonly tally: Record<Verdict, number> = { booked: 0, double: 0, refused: 0 };
  private free = 1;

  /** Reading counts too: otherwise an old holder could write between a new one's read and write. */
  firstFree(token?: number): number {
    this.highestToken = Math.max(this.highestToken, token ?? 0);
    return this.free;
  }

  book(seat: number, token?: number): Verdict {
    const isStale = token !== undefined && token < this.highestToken;
    const verdict = isStale ? "refused" : seat < this.free ? "double" : "booked";
    if (verdict === "booked") this.free = seat + 1;
    this.tally[verdict]++;
    return verdict;
  }
}
