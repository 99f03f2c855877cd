// An install from git runs `prepare` twice and `prepack` never, so this is where it is built.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

if (existsSync("lib/index.d.ts")) process.exit(0);

// npm would link the command to its temporary clone, and then delete that.
if (process.env.npm_config_global === "true") {
  console.error(
    "npm cannot build Redis Lab in a global install. Run `npm pack` with the same address, " +
      "then `npm install --global` with the archive that it writes.",
  );
  process.exit(1);
}

process.exitCode = spawnSync("npm run build", { shell: true, stdio: "inherit" }).status ?? 1;
