import { useRef } from "react";
import type { Mark } from "../../../lab/protocol";
import { useLab, useTransport } from "../../session/context";

const NO_MARKS: readonly Mark[] = [];

function sameMarks(a: readonly Mark[], b: readonly Mark[]): boolean {
  return (
    a === b ||
    (a.length === b.length &&
      a.every(({ time, kind }, i) => time === b[i].time && kind === b[i].kind))
  );
}

/** Every frame brings a new copy of the marks. This keeps the old one until they really differ. */
export function useMarks(): readonly Mark[] {
  const kept = useRef(NO_MARKS);
  return useLab(({ frame }) => {
    const marks = frame?.transport.marks ?? NO_MARKS;
    if (!sameMarks(kept.current, marks)) kept.current = marks;
    return kept.current;
  });
}

type Moment = Extract<Mark, { readonly kind: "moment" }>;

/** The latest moment at or before the time shown. */
export function useCurrentMoment(): Moment | undefined {
  const moments = useMarks().filter((mark) => mark.kind === "moment");
  return useTransport(({ now }) => moments.findLast(({ time }) => time <= now));
}
