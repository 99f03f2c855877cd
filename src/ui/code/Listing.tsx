import { memo, type ReactNode, useEffect, useMemo, useRef } from "react";
import { useTranslation } from "react-i18next";
import { reveal } from "../kit/reveal";
import { useLab } from "../session/context";
import { chooseFunctions, knobNamed, type OpenRun, type Shown, sidesUsing } from "./choose";
import { Constant, Switch } from "./controls";
import type { CodeMark, ListedLine } from "./listed";
import styles from "./Listing.module.css";

const TOKEN =
  /("[^"]*"|`[^`]*`|\b(?:use|knobs)\.\w+|yield\*|\b(?:const|let|if|else|for|of|while|try|catch|finally|return|throw|break|continue)\b)/;

function Token({ run, text }: { readonly run: OpenRun; readonly text: string }): ReactNode {
  if (/^["`]/.test(text)) return <span className={styles.string}>{text}</span>;
  if (text === "yield*") return <span className={styles.waits}>{text}</span>;
  if (!text.includes(".")) return <span className={styles.keyword}>{text}</span>;
  const [owner, name] = text.split(".");
  const knob = knobNamed(run, name);
  if (!knob) return text;
  return owner === "use" ? <Switch run={run} knob={knob} /> : <Constant run={run} knob={knob} />;
}

const Tokens = memo(function Tokens({ run, text }: { run: OpenRun; text: string }): ReactNode {
  return text
    .split(TOKEN)
    .map((piece, at) => (at % 2 === 0 ? piece : <Token key={at} run={run} text={piece} />));
});

/** Says so where only one of two sides runs something. */
function OneSide({ run, sides }: { run: OpenRun; sides: readonly number[] }): ReactNode {
  const { t } = useTranslation("code");
  if (sides.length !== 1 || run.setup.variants.length === 1) return null;
  return <span className={styles.side}>{t(sides[0] === 0 ? "leftOnly" : "rightOnly")}</span>;
}

interface LineProps {
  readonly run: OpenRun;
  readonly line: ListedLine;
  readonly marks: readonly CodeMark[];
}

function Line({ run, line, marks }: LineProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const sides = sidesUsing(run, line.options);
  const opens = line.line === line.statement;
  const kind = (["current", "crowd", "passed"] as const).find((each) =>
    marks.some((mark) => mark.kind === each),
  );
  const followed = opens && kind === "current";
  useEffect(() => {
    if (followed && element.current) reveal(element.current);
  }, [followed]);
  const optional = line.options.length > 0 ? (sides.length > 0 ? "on" : "off") : undefined;
  return (
    <div
      ref={element}
      className={styles.line}
      style={{ paddingLeft: `${line.text.search(/\S/) + 4}ch` }}
      data-optional={optional}
      data-mark={kind}
      aria-current={followed ? "step" : undefined}
    >
      <code>
        <Tokens run={run} text={line.text.trim()} />
        {line.text.includes("if (use.") && <OneSide run={run} sides={sides} />}
      </code>
      {opens &&
        marks
          .filter(({ label }) => label !== undefined)
          .map(({ kind, label }, at) => (
            <b key={at} className={styles.label} data-kind={kind}>
              {label}
            </b>
          ))}
    </div>
  );
}

function Routine({ run, shown }: { readonly run: OpenRun; readonly shown: Shown }): ReactNode {
  const marks = useLab((state) => state.codeMarks) ?? [];
  const { name, file, parameters, lines, sides } = shown;
  return (
    <div className={styles.routine} role="group" aria-label={name}>
      <code className={styles.head}>
        <b>{name}</b>({parameters.join(", ")})
        <OneSide run={run} sides={sides} />
      </code>
      {lines.map((line) => (
        <Line
          key={line.line}
          run={run}
          line={line}
          marks={marks.filter((mark) => mark.file === file && mark.line === line.statement)}
        />
      ))}
    </div>
  );
}

/** The application's code as it runs in the open scenario, or `only` one function of it. */
export default function Listing({ only }: { readonly only?: string }): ReactNode {
  const { t } = useTranslation("code");
  const info = useLab((state) => state.info);
  const setup = useLab((state) => state.setup);
  const run = useMemo(() => info?.listings && setup && { info, setup }, [info, setup]);
  const functions = useMemo(() => (run ? chooseFunctions(run) : []), [run]);
  if (!run) return null;
  const steerable = functions.some(({ lines }) =>
    lines.some(({ text }) => /\b(use|knobs)\./.test(text)),
  );
  return (
    <div className={styles.listing} data-excerpt={only !== undefined}>
      {functions
        .filter(({ name }) => name === (only ?? name))
        .map((shown) => (
          <Routine key={shown.name} run={run} shown={shown} />
        ))}
      {only === undefined && (
        <p className={styles.about}>{t(steerable ? "aboutSteerable" : "about")}</p>
      )}
    </div>
  );
}
