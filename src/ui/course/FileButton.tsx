import { type ReactNode, useRef } from "react";
import { Button, type ButtonProps } from "../kit/Button";

interface FileButtonProps extends ButtonProps {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: readonly File[]) => void;
}

export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          if (files.length > 0) onFiles(files);
          // The same file can then be picked again.
          target.value = "";
        }}
      />
    </>
  );
}
