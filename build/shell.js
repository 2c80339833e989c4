import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The project's top folder. */
export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a command in the top folder and says whether it succeeded. Its output goes to stderr, since
 * `npm pack` promises its own stdout to the caller.
 * @param {string} command
 * @param {string[]} args
 */
export function attempt(command, args) {
  const shell = process.platform === "win32" && /^np[mx]$/.test(command);
  return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], shell }).status === 0;
}

/**
 * Runs a command, and ends the process with `advice` if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {string} [advice]
 */
export function run(command, args, advice = "") {
  if (attempt(command, args)) return;
  console.error(`\`${[command, ...args].join(" ")}\` failed. ${advice}`);
  process.exit(1);
}
