import type { ReactNode } from "react";
import type { Line } from "./client/spans";
import { COLOURS } from "./palette";

export function Spans({ line }: { readonly line: Line }): ReactNode {
  return line.map(({ role, text }, at) => (
    <span key={at} data-role={role} style={{ color: COLOURS[role] }}>
      {text}
    </span>
  ));
}
