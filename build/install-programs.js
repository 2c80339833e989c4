// Installs Chromium, Python, Java and Guile where that needs no password, and otherwise says how.

import { findChromium, findGuile, findJava, findProgram, findPython } from "./programs.js";
import { attempt } from "./shell.js";

/** With their Debian packages. */
const PROGRAMS = [
  { find: findChromium, packages: ["chromium", "fonts-noto-core", "fonts-dejavu-core"] },
  { find: findPython, packages: ["python3"] },
  { find: findJava, packages: ["default-jdk-headless"] },
  { find: findGuile, packages: ["guile-3.0"] },
];

const missing = () => PROGRAMS.flatMap(({ find, packages }) => (find() ? [] : packages));
const hasApt = Boolean(findProgram("apt-get"));

if (missing().length > 0 && hasApt && process.getuid?.() === 0) {
  attempt("apt-get", ["update", "-qq"]);
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing()]);
}
if (!findChromium()) attempt("npx", ["playwright", "install", "chromium"]);

const aptCommand = `sudo apt-get install ${missing().join(" ")}`;
if (!findChromium()) {
  const command = hasApt ? aptCommand : "npx playwright install chromium";
  console.error(`No Chromium was found, and none could be installed. Run: ${command}`);
  process.exit(1);
}
if (missing().length > 0) {
  const advice = hasApt ? ` Run: ${aptCommand}` : "";
  console.error(`The tests of the listings need Python, a JDK and Guile.${advice}`);
  // Elsewhere they are skipped, but CI must not pass without them.
  if (process.env.CI) process.exit(1);
}
