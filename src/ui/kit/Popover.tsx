import { Popover as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import styles from "./Popover.module.css";

interface PopoverProps {
  /** The button that opens it. */
  readonly trigger: ReactElement;
  readonly label: string;
  readonly side?: "top" | "bottom";
  readonly children: ReactNode;
}

/** It is drawn in place, not in a portal, so that it stays inside a shadow root. */
export function Popover({ trigger, label, side, children }: PopoverProps): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Content
        className={styles.popover}
        aria-label={label}
        side={side}
        align="end"
        sideOffset={6}
        collisionPadding={8}
      >
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}

/** Makes its child, a button, close the popover as well. */
export function ClosesPopover({ children }: { readonly children: ReactElement }): ReactNode {
  return <Radix.Close asChild>{children}</Radix.Close>;
}
