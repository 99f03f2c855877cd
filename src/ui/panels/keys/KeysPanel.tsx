import { type ReactNode, useCallback, useMemo, useState } from "react";
import type { KeysQuery } from "../../../lab/views/keys";
import { Sides } from "../../kit/Sides";
import { useWatch } from "../../session/context";
import { Keyspace } from "./Keyspace";

const FIRST_QUERY: KeysQuery = { search: "", start: 0, count: 40 };

export default function KeysPanel(): ReactNode {
  const [sides, setSides] = useState([FIRST_QUERY, FIRST_QUERY]);
  const params = useMemo(() => ({ sides }), [sides]);
  useWatch("keys", params);
  const ask = useCallback((side: number, change: Partial<KeysQuery>) => {
    setSides((sides) => sides.map((query, at) => (at === side ? { ...query, ...change } : query)));
  }, []);
  return <Sides>{(side) => <Keyspace side={side} query={sides[side]} onAsk={ask} />}</Sides>;
}
