import { type ReactNode, useCallback, useMemo, useState } from "react";
import type { InspectorQuery } from "../../../lab/views/inspector";
import { Sides } from "../../kit/Sides";
import { useWatch } from "../../session/context";
import { type Ask, Inspector } from "./Inspector";
import styles from "./Inspector.module.css";
import { useAddress } from "./use-address";

export default function InspectorPanel(): ReactNode {
  const key = useAddress();
  const [sides, setSides] = useState<readonly InspectorQuery[]>([{}, {}]);
  const params = useMemo(() => ({ key, sides }), [key, sides]);
  useWatch("inspector", params);
  const ask = useCallback((side: number, change: Parameters<Ask>[0]) => {
    const changed = (query: InspectorQuery): InspectorQuery => ({
      ...query,
      ...(typeof change === "function" ? change(query) : change),
    });
    setSides((sides) => sides.map((query, at) => (at === side ? changed(query) : query)));
  }, []);
  return (
    <div className={styles.sides}>
      <Sides>{(side) => <Inspector side={side} onAsk={ask} />}</Sides>
    </div>
  );
}
