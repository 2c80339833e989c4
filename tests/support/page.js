// The page's code with its engine, in Node.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "../../build/bundle.js";

// What its modules touch as they load.
globalThis.navigator ??= {};
globalThis.addEventListener ??= () => {};
globalThis.matchMedia ??= () => ({});
globalThis.document ??= {
  createElement: () => ({ getContext: () => null }),
  documentElement: { cloneNode: () => ({}) },
};
globalThis.getComputedStyle ??= () => ({ getPropertyValue: () => "" });

const wasm = gzipSync(readFileSync("pkg/optimised.wasm")).toString("base64");
const code = await bundle("tests/support/page-code.js", "esm", { worker: "" });
export const page = await import(`data:text/javascript,${encodeURIComponent(code)}`);
await page.loadEngine(wasm);
page.PROBLEMS.push(...page.REGISTRY);
page.LECTURES.push(...page.BUILT_IN);
