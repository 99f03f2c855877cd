/** Something that the user can put right, so it is reported without a stack trace. */
export class Failure extends Error {}

/** The command line itself is wrong. */
export class UsageFailure extends Failure {}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EADDRINUSE: "the address is already in use; choose another with --port",
  EADDRNOTAVAIL: "this machine has no such address",
  EISDIR: "it is a folder",
  ENOENT: "no such file or folder",
  ENOTFOUND: "no such host",
};

export function codeOf(thrown: unknown): string {
  return (thrown as NodeJS.ErrnoException | undefined)?.code ?? "";
}

export function systemFailure(attempt: string, thrown: unknown): Failure {
  return new Failure(`Cannot ${attempt}: ${CAUSES[codeOf(thrown)] ?? String(thrown)}`);
}
