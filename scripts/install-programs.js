// Finds or installs what the tests drive: Chromium, Firefox, a font for Chinese, and real Redis.
import { spawnSync } from "node:child_process";
import which from "which";

const isOnPath = (program) => which.sync(program, { nothrow: true }) !== null;
const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
const hasChineseFont = () => spawnSync("fc-list", [":lang=zh"]).stdout?.length > 0;

/** A developer's own machine is never changed through sudo. */
function findApt() {
  if (!isOnPath("apt-get")) return undefined;
  // A machine that has just started may still be running apt for itself.
  const apt = "env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120";
  if (process.getuid?.() === 0) return apt;
  return process.env.CI && isOnPath("sudo") ? `sudo -n ${apt}` : undefined;
}

const missing = [
  !isOnPath("chromium-headless-shell") && "chromium-headless-shell",
  !isOnPath("firefox-esr") && !isOnPath("firefox") && "firefox-esr",
  !isOnPath("redis-server") && "redis-server",
  !hasChineseFont() && "fonts-wqy-microhei",
].filter(Boolean);

const apt = findApt();
if (apt && missing.length > 0) {
  console.log(`Installing ${missing.join(", ")} with apt...`);
  run(`${apt} update`);
  const install = (names) => run(`${apt} install -y --no-install-recommends ${names}`);
  // A package which this distribution lacks must not stop the others.
  if (!install(missing.join(" "))) missing.forEach(install);
}

const hasChromium = ["chromium-headless-shell", "chromium"].some(isOnPath);
if (!hasChromium && !run("npx playwright install --only-shell chromium")) {
  console.error("The browser tests need Chromium. Install it so that `chromium` is on PATH.");
  process.exitCode = 1;
}
if (!isOnPath("firefox-esr") && !isOnPath("firefox")) {
  console.warn("Firefox is not on PATH, so the test that opens a link in it will fail.");
}
if (!isOnPath("redis-server")) {
  console.warn("redis-server is not on PATH, so nothing can be compared with real Redis.");
}
