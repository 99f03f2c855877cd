// The latest doubt about a master, pieced together from the events of all the Sentinels.
import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { Sentinel, SentinelEvent } from "../../engine/sentinel/sentinel";

export interface Witness {
  readonly name: string;
  readonly sentinel: Sentinel;
}

export type Testimony = SentinelEvent & { readonly by: string };

export class Episode {
  readonly events: Testimony[] = [];
  /** The Sentinels that have declared SDOWN, and not taken it back. */
  readonly accusers = new Set<string>();

  constructor(
    /** The host of the master in doubt. */
    readonly suspect: Bytes,
    readonly since: Nanos,
  ) {}

  get replaced(): boolean {
    return this.first("+switch-master") !== undefined;
  }

  /** The master has answered again, and nobody is acting against it. */
  get dropped(): boolean {
    return this.accusers.size === 0 && !this.first("+elected-leader") && !!this.first("-sdown");
  }

  first(type: string): Testimony | undefined {
    return this.events.find((event) => event.type === type);
  }

  all(type: string): Testimony[] {
    return this.events.filter((event) => event.type === type);
  }

  add(event: Testimony): void {
    const { type, subject, by } = event;
    if (
      type.endsWith("sdown") &&
      (subject?.role !== "master" || subject.address.host !== this.suspect)
    ) {
      return;
    }
    if (type === "+sdown") this.accusers.add(by);
    if (type === "-sdown") this.accusers.delete(by);
    this.events.push(event);
  }
}

export function latestEpisode(witnesses: readonly Witness[], master: Bytes): Episode | undefined {
  const events = witnesses
    .flatMap(({ name, sentinel }) => sentinel.events.map((event) => ({ ...event, by: name })))
    .filter(({ subject }) => (subject?.master ?? master) === master)
    .sort((a, b) => a.at - b.at);
  let episode: Episode | undefined;
  for (const event of events) {
    const { type, subject, at } = event;
    if (subject?.role === "master" && (type === "+sdown" || type === "+try-failover")) {
      const { host } = subject.address;
      if (!episode || episode.dropped || episode.suspect !== host) episode = new Episode(host, at);
    }
    episode?.add(event);
  }
  return episode;
}
