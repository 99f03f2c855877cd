import { Eraser, ListPlus, Search, X, ZoomIn, ZoomOut } from "lucide-react";
import type { ReactNode } from "react";
import { isEndless } from "../../../common/sandboxes";
import { displayBytes } from "../../../common/display";
import type { FilterName } from "../../../lab/observers/bloom";
import type { Zoom } from "../../../lab/views/bloom-cells";
import { Button, type ButtonProps } from "../../kit/Button";
import { formatCount } from "../../kit/format";
import { useLab, useSession } from "../../session/context";
import { fillCommand, nextRound } from "./inquiries";
import styles from "./Toolbar.module.css";
import { type FilterProps, formatFineShare, totalOf, useBloomWords } from "./words";
import { canZoomIn, zoomIn, zoomOut } from "./zoom";

const NAME_BYTES = 60;

function labelOf({ db, key }: FilterName): string {
  return displayBytes(key.slice(0, NAME_BYTES), false) + (db > 0 ? ` [${db}]` : "");
}

/** In a narrow side it shows its `brief` label or none. A `terse` one never shows any. */
function Tool(props: ButtonProps & { label: string; brief?: string; terse?: boolean }): ReactNode {
  const { label, brief, terse, children, ...rest } = props;
  return (
    <Button small aria-label={label} title={label} {...rest}>
      {children}
      {!terse && <span className={styles.words}>{label}</span>}
      {brief && <span className={styles.brief}>{brief}</span>}
    </Button>
  );
}

export function Toolbar({
  filter,
  ask,
  names,
}: FilterProps & { names: readonly FilterName[] }): ReactNode {
  const { t } = useBloomWords();
  const session = useSession();
  const inSandbox = useLab((state) => isEndless(state.setup?.scenario));
  const { name, parts, ones, zoomed, finding } = filter;
  const bits = totalOf(filter, "bits");
  const choices = [name, ...names.filter(({ db, key }) => db !== name.db || key !== name.key)];
  const zoomTo = (zoom: Zoom | undefined): void => ask({ zoom: zoom && { of: name, ...zoom } });
  const inquire = (kind: "falsePositive" | "deletion") => (): void =>
    ask({ name, zoom: undefined, inquiry: { kind, round: nextRound() } });

  return (
    <div className={styles.toolbar}>
      {choices.length > 1 ? (
        <select
          aria-label={t("filter")}
          value={0}
          onChange={({ target }) =>
            ask({ name: choices[target.selectedIndex], inquiry: undefined })
          }
        >
          {choices.map((choice, index) => (
            <option key={index} value={index}>
              {labelOf(choice)}
            </option>
          ))}
        </select>
      ) : (
        <code className={styles.words}>{labelOf(name)}</code>
      )}
      <p>
        {t("facts", {
          bits: formatCount(bits),
          hashes: parts[parts.length - 1].hashes,
          fill: formatFineShare(ones / bits),
        })}
      </p>
      {finding && (
        <Tool terse tone="quiet" label={t("back")} onClick={() => ask({ inquiry: undefined })}>
          <X size={14} />
        </Tool>
      )}
      <Tool
        tone="primary"
        label={t("find")}
        brief={t("findBriefly")}
        onClick={inquire("falsePositive")}
      >
        <Search size={14} className={styles.words} />
      </Tool>
      <Tool label={t("delete")} onClick={inquire("deletion")}>
        <Eraser size={14} />
      </Tool>
      {inSandbox && name.db === 0 && (
        <Tool label={t("fill")} onClick={() => session.runInConsole(fillCommand(filter))}>
          <ListPlus size={14} />
        </Tool>
      )}
      <Tool terse label={t("zoomOut")} disabled={!zoomed} onClick={() => zoomTo(zoomOut(filter))}>
        <ZoomOut size={14} />
      </Tool>
      <Tool
        terse
        label={t("zoomIn")}
        disabled={!canZoomIn(filter)}
        onClick={() => zoomTo(zoomIn(filter))}
      >
        <ZoomIn size={14} />
      </Tool>
    </div>
  );
}
