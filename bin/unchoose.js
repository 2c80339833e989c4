#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { parseArgs } from "node:util";
import { messageOf, outlastClosedPipes, print, warn } from "./print.js";
import { savePage } from "./save.js";

const DEFAULT_PORT = 8808;

const HELP = `Usage: unchoose [--port PORT] [--save FILE [--python] [--force]]
       unchoose check [OPTIONS] [FILE...]
       unchoose run [OPTIONS] FILE... [-- ARGUMENT...]

Serves the Unchoose page on 127.0.0.1 and prints its address. Beside it,
python.html is the same page with Python inside, to run programs.
"unchoose check --help" tells how to check the trace of a program, and
"unchoose run --help" how to record a Python program, or grade a folder of them.

  --port PORT  The port; 0 picks a free one. Default: $PORT, or ${DEFAULT_PORT} if that is free
  --save FILE  Writes the page as one HTML file that works offline, and exits
  --python     Makes --save write the page that has Python inside, of about 10 MB
  --force      Lets --save replace a file that it did not write
  --version    Prints the version
  --help       Prints this text`;

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url));

/**
 * @param {unknown} problem
 * @returns {never}
 */
function fail(problem) {
  warn(`unchoose: ${problem instanceof Error ? messageOf(problem) : problem}`);
  process.exit(1);
}

/** @param {string | undefined} wanted */
function serve(wanted) {
  if (wanted !== undefined && !(/^\d+$/.test(wanted) && Number(wanted) <= 65535)) {
    fail(`the port must be a whole number from 0 to 65535, not "${wanted}"`);
  }
  const [small, withPython] = ["index", "python"].map((name) => read(`../dist/${name}.html`));
  /** @type {Record<string, Buffer | undefined>} */
  const pages = { "/": small, "/index.html": small, "/python.html": withPython };
  const server = createServer((request, response) => {
    const page = pages[request.url?.split("?")[0] ?? ""];
    const type = page ? "text/html" : "text/plain";
    response.writeHead(page ? 200 : 404, { "Content-Type": `${type}; charset=utf-8` });
    response.end(page ?? "Not found\n");
  });
  server.on("listening", () => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Unchoose is at http://127.0.0.1:${port}/`);
  });
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code !== "EADDRINUSE") fail(error);
    if (wanted !== undefined) fail(`port ${wanted} is in use; pick another with --port`);
    server.listen(0, "127.0.0.1");
  });
  server.listen(Number(wanted ?? DEFAULT_PORT), "127.0.0.1");
}

function start() {
  const { values } = parseArgs({
    options: {
      port: { type: "string" },
      save: { type: "string" },
      python: { type: "boolean" },
      force: { type: "boolean" },
      version: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(HELP);
  } else if (values.version) {
    console.log(JSON.parse(String(read("../package.json"))).version);
  } else if (values.save !== undefined) {
    savePage(values.save, Boolean(values.force), undefined, values.python ? "python" : "index");
    print(`Wrote ${values.save}`);
  } else if (values.python) {
    fail("--python goes with --save FILE. The server always has python.html");
  } else {
    serve(values.port ?? (process.env.PORT || undefined));
  }
}

const [command, ...args] = process.argv.slice(2);
outlastClosedPipes(command === "check" || command === "run" ? 2 : 1);
try {
  if (command === "check") process.exitCode = await (await import("./check.js")).check(args);
  else if (command === "run") process.exitCode = await (await import("./run.js")).run(args);
  else start();
} catch (error) {
  fail(error);
}
