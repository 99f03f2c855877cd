import { type Bytes, lowerCase } from "../../common/bytes";

export interface Address {
  /** As it was given: an IP address or, under `resolve-hostnames`, a name. */
  readonly host: Bytes;
  readonly port: number;
  /** Where a name led. The engine has no resolver, so it learns this by connecting. */
  ip?: Bytes;
}

export function sameAddress(a: Address, b: Address): boolean {
  if (a.port !== b.port) return false;
  return (a.ip ?? a.host) === (b.ip ?? b.host) || lowerCase(a.host) === lowerCase(b.host);
}
