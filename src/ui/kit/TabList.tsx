import type { KeyboardEvent, ReactNode } from "react";

interface TabListProps<Name> {
  readonly label: string;
  /** Of the element that the tabs control. */
  readonly panelId: string;
  readonly names: readonly Name[];
  readonly selected: Name;
  readonly titleOf: (name: Name) => string;
  readonly onSelect: (name: Name) => void;
  readonly className?: string;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...event.currentTarget.querySelectorAll("button")];
  const at = tabs.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  tabs.at(next % tabs.length)?.focus();
}

/** One stop for the Tab key. Arrows move the focus, and Enter or Space chooses. */
export function TabList<Name extends string>(props: TabListProps<Name>): ReactNode {
  const { label, panelId, names, selected, titleOf, onSelect, className } = props;
  return (
    <div role="tablist" aria-label={label} className={className} onKeyDown={moveFocus}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === selected}
          aria-controls={panelId}
          tabIndex={name === selected ? 0 : -1}
          onClick={() => onSelect(name)}
        >
          {titleOf(name)}
        </button>
      ))}
    </div>
  );
}
