import { type Bytes, detach } from "../../common/bytes";

const MEMBERS_KEPT = 20_000;
const LONGEST_KEPT = 256;

export interface Member {
  readonly item: Bytes;
  /** How many items the filter held once this one was in. */
  readonly ordinal: number;
  /** The sub-filter that it went into. Undefined if the filter took it for an old item. */
  readonly part: number | undefined;
}

/** An item that a filter was asked about, or told to add. */
export interface Use {
  readonly serial: number;
  readonly item: Bytes;
  /** Only for an addition: the bits that went from 0 to 1. */
  readonly raised: readonly number[] | undefined;
  readonly wasMember: boolean;
}

/** What an onlooker can know and a filter cannot: which items went in, and who set each bit. */
export class FilterLog {
  readonly members = new Map<Bytes, Member>();
  /** Every item up to this ordinal is on record. */
  unbroken = 0;
  latest: Use | undefined = undefined;
  private readonly setters: Map<number, Member>[] = [];

  asked(item: Bytes): void {
    this.use(item, undefined);
  }

  added(member: Member, raised: readonly number[]): void {
    const { wasMember } = this.use(member.item, raised);
    const { item, ordinal, part } = member;
    if (wasMember || this.members.size >= MEMBERS_KEPT || item.length > LONGEST_KEPT) return;
    const kept = { item: detach(item), ordinal, part };
    this.members.set(kept.item, kept);
    if (part === undefined) return;
    if (ordinal === this.unbroken + 1) this.unbroken++;
    for (const position of raised) (this.setters[part] ??= new Map()).set(position, kept);
  }

  setterOf(part: number, position: number): Member | undefined {
    return this.setters.at(part)?.get(position);
  }

  forget(): void {
    this.members.clear();
    this.setters.length = this.unbroken = 0;
  }

  private use(item: Bytes, raised: Use["raised"]): Use {
    const serial = (this.latest?.serial ?? 0) + 1;
    return (this.latest = { serial, item, raised, wasMember: this.members.has(item) });
  }
}
