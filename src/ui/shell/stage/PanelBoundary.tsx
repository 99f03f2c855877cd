import { Component, type ReactNode } from "react";
import styles from "./Stage.module.css";

interface PanelBoundaryProps {
  readonly message: string;
  readonly children: ReactNode;
}

/** A panel, page or dialog that fails to load or draw must not take the rest of the lab with it. */
export class PanelBoundary extends Component<PanelBoundaryProps, { readonly error?: Error }> {
  override state: { readonly error?: Error } = {};

  static getDerivedStateFromError(error: Error): { readonly error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <p role="alert" className={styles.message}>
        {this.props.message}
        <br />
        <code>{this.state.error.message}</code>
      </p>
    );
  }
}
