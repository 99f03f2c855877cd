import type { ReactNode } from "react";
import type { Idleness } from "../../../lab/views/thread-lanes";

type Hatch = Idleness | "serve";

/** Pattern ids are global, so each figure has a `scope` of its own. */
export function hatch(scope: string, name: Hatch): string {
  return `url(#${scope}${name})`;
}

/** A texture for each way of waiting, so that none is told by colour alone. */
export function Hatching({ scope }: { readonly scope: string }): ReactNode {
  const pattern = (name: Hatch, size: number, turn: number, children: ReactNode): ReactNode => (
    <pattern
      id={scope + name}
      width={size}
      height={size}
      patternUnits="userSpaceOnUse"
      patternTransform={`rotate(${turn})`}
    >
      {children}
    </pattern>
  );
  return (
    <defs>
      {pattern("spinning", 5, 45, <rect width={1.2} height={5} fill="var(--line-strong)" />)}
      {pattern("parked", 6, 0, <circle cx={3} cy={3} r={0.9} fill="var(--line-strong)" />)}
      {pattern("waking", 4, 0, <rect width={1} height={4} fill="var(--line-strong)" />)}
      {pattern(
        "noCore",
        6,
        45,
        <path d="M0 3H6M3 0V6" stroke="var(--danger)" strokeWidth={0.9} opacity={0.6} />,
      )}
      {pattern(
        "serve",
        11,
        45,
        <>
          <rect width={11} height={11} fill="var(--read)" />
          <rect width={3} height={11} fill="var(--execute)" />
        </>,
      )}
    </defs>
  );
}
