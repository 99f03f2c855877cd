import type { ReactNode } from "react";
import { type Size, useSize } from "../../kit/use-size";
import { useTransport } from "../../session/context";
import styles from "./Drawing.module.css";

const LARGEST_ZOOM = 1.6;
/** Enlarging leaves it this wide, so that it never costs a figure its longer labels. */
const ROOMY_WIDTH = 760;

interface DrawingProps {
  readonly className: string;
  readonly label: string;
  /** The least room in which it can be laid out. */
  readonly least: Size;
  readonly children: (size: Size) => ReactNode;
}

/** A figure that is scaled as a whole, words and all: down for a phone, and up for a projector. */
export function Drawing({ className, label, least, children }: DrawingProps): ReactNode {
  const [ref, { width, height }] = useSize();
  const playing = useTransport((transport) => transport.playing);
  const largest = Math.max(1, Math.min(LARGEST_ZOOM, width / ROOMY_WIDTH));
  const zoom = Math.min(largest, width / least.width, height / least.height);
  const size = { width: width / zoom, height: height / zoom };
  return (
    <div ref={ref} className={`${styles.drawing} ${className}`} data-playing={playing}>
      {zoom > 0 && (
        <svg viewBox={`0 0 ${size.width} ${size.height}`} role="img" aria-label={label}>
          {children(size)}
        </svg>
      )}
    </div>
  );
}
