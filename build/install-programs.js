// Installs the browsers, languages and fonts of the tests where that needs no password, and otherwise says how.

import {
  findCadical,
  findChromium,
  findFirefox,
  findFont,
  findGuile,
  findHeadlessShell,
  findJava,
  findMiniZinc,
  findProgram,
  findPython,
  findWebKit,
} from "./programs.js";
import { attempt } from "./shell.js";

/** With their Debian packages. */
const PROGRAMS = [
  { find: findChromium, packages: ["chromium"] },
  { find: findHeadlessShell, packages: ["chromium-headless-shell"] },
  { find: findFirefox, packages: ["firefox-esr"] },
  { find: findWebKit, packages: ["webkit2gtk-driver", "xvfb", "xauth"] },
  { find: findPython, packages: ["python3", "python3-pip"] },
  { find: findJava, packages: ["default-jdk-headless"] },
  { find: findGuile, packages: ["guile-3.0"] },
  { find: findMiniZinc, packages: ["minizinc"] },
  { find: findCadical, packages: ["cadical"] },
  { find: () => findFont("Noto Sans"), packages: ["fonts-noto-core"] },
  { find: () => findFont("DejaVu Sans"), packages: ["fonts-dejavu-core"] },
  { find: () => findFont("Roboto Condensed"), packages: ["fonts-roboto-unhinted"] },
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
  console.error(
    `Some tests need Firefox, WebKitGTK, Python, a JDK, Guile, MiniZinc, CaDiCaL or more fonts.${advice}`,
  );
  // Elsewhere they are skipped, but CI must not pass without them.
  if (process.env.CI) process.exit(1);
}
