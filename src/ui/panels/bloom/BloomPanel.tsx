import { memo, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import type { BloomQuery, BloomView } from "../../../lab/views/bloom";
import { Button } from "../../kit/Button";
import { Caption } from "../../kit/Caption";
import { useScenarioText } from "../../kit/scenario-text";
import { Sides } from "../../kit/Sides";
import { READING_MS, useHeldViews } from "../../kit/use-held-views";
import { useNextFrame } from "../../kit/use-next-frame";
import { useLab, useSession, useWatch } from "../../session/context";
import styles from "./BloomPanel.module.css";
import { compare, hasBarelyBegun, isDeliberate, ITEM_MARK, narrate } from "./caption";
import { Figure } from "./Figure";
import { SAMPLE_FILTER } from "./inquiries";
import { reachOf } from "./RateChart";
import { Toolbar } from "./Toolbar";
import { useBloomWords } from "./words";

const REDRAW_MS = 80;
const FIRST_QUERY: BloomQuery = { room: 4096 };

/** The hashes fly by themselves, so the bits and figures need not be redrawn on every frame. */
function hold(shown: BloomView, next: BloomView): number {
  return JSON.stringify(shown) === JSON.stringify(next) ? READING_MS : REDRAW_MS;
}

interface SideProps {
  readonly side: number;
  readonly view: BloomView | undefined;
  readonly reach: number;
  readonly onAsk: (side: number, change: Partial<BloomQuery>) => void;
}

function NoFilter(): ReactNode {
  const { t } = useBloomWords();
  const session = useSession();
  return (
    <div className={styles.empty}>
      <strong>{t("none.title")}</strong>
      <p>
        {t("none.hint")} <code>BF.ADD drinks tea</code>
      </p>
      <Button onClick={() => session.runInConsole(SAMPLE_FILTER)}>{t("none.make")}</Button>
    </div>
  );
}

const Side = memo(function Side({ side, view, reach, onAsk }: SideProps): ReactNode {
  const ask = useCallback((change: Partial<BloomQuery>) => onAsk(side, change), [onAsk, side]);
  useNextFrame(view?.searching || view?.filter?.finding?.searching ? view : undefined, ask);
  // An answer about a fuller filter does not outlast going back in time, or a new run.
  const items = view?.filter?.items ?? 0;
  const lastItems = useRef(items);
  useEffect(() => {
    if (items < lastItems.current) ask({ inquiry: undefined });
    lastItems.current = items;
  }, [ask, items]);

  if (!view) return null;
  if (!view.filter) return <NoFilter />;
  return (
    <>
      <Toolbar filter={view.filter} names={view.names} ask={ask} />
      <Figure filter={view.filter} reach={reach} ask={ask} />
    </>
  );
});

export default function BloomPanel(): ReactNode {
  const words = useBloomWords();
  const text = useScenarioText();
  const session = useSession();
  const [sides, setSides] = useState([FIRST_QUERY, FIRST_QUERY]);
  const params = useMemo(() => ({ sides }), [sides]);
  useWatch("bloom", params);
  const onAsk = useCallback((side: number, change: Partial<BloomQuery>) => {
    // There is one caption, so an inquiry on one side ends that on the other.
    const others = change.inquiry && { inquiry: undefined };
    setSides((sides) =>
      sides.map((query, at) => ({ ...query, ...(at === side ? change : others) })),
    );
  }, []);
  // What is typed takes the place of what was picked.
  useEffect(
    () =>
      session.onConsoleEvent(({ kind }) => {
        const isPinned = ({ name, inquiry }: BloomQuery): boolean => !!(name ?? inquiry);
        const release = ({ room, zoom }: BloomQuery): BloomQuery => ({ room, zoom });
        if (kind === "reply")
          setSides((sides) => (sides.some(isPinned) ? sides.map(release) : sides));
      }),
    [session],
  );

  const views = useHeldViews("bloom", hold);
  const variants = useLab((state) => state.setup?.variants) ?? [];
  const expected = useLab((state) => state.setup?.knobs.items) ?? 0;
  const filters = views.flatMap((view) => view?.filter ?? []);
  const reach = Math.max(expected, ...filters.map(reachOf));
  const told = filters.find(({ finding }) => finding) ?? filters.find(isDeliberate);
  const titles = variants.map((variant) => text.variant(variant).title);
  let caption: string = words.t("none.caption");
  if (!told && filters.length > 1 && !hasBarelyBegun(filters[0])) {
    caption = compare(filters, titles, words);
  } else if (filters.length > 0) {
    caption = narrate(told ?? filters[0], words);
  }
  return (
    <>
      <Sides>
        {(side) => <Side side={side} view={views.at(side)} reach={reach} onAsk={onAsk} />}
      </Sides>
      <Caption>
        {caption
          .split(ITEM_MARK)
          .map((part, at) => (at % 2 ? <strong key={at}>{part}</strong> : part))}
      </Caption>
    </>
  );
}
