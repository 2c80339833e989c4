import { build } from "esbuild";
import { FLOOR } from "./floor.js";
import { root } from "./shell.js";

/**
 * Bundles and minifies one entry. `import text from "inline:NAME"` gets `inlines[NAME]`.
 * @param {string} entry
 * @param {"esm" | "iife"} format
 * @param {Record<string, string>} [inlines]
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, format, inlines = {}, options = {}) {
  const { outputFiles } = await build({
    ...options,
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    platform: "browser",
    target: Object.entries(FLOOR).map((pair) => pair.join("")),
    plugins: [
      {
        name: "inline",
        setup(hooks) {
          hooks.onResolve({ filter: /^inline:/ }, ({ path }) => ({ path, namespace: "inline" }));
          hooks.onLoad({ filter: /./, namespace: "inline" }, ({ path }) => ({
            contents: inlines[path.slice("inline:".length)],
            loader: "text",
          }));
        },
      },
    ],
  });
  return outputFiles[0].text;
}
