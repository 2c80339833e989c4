// Which source file uses which, with Rust's re-exports followed to the file that defines a name.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** The text of each file under some folders, by its path. */
export const sourcesIn = (...folders) =>
  new Map(
    folders
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((it) => join(folder, it)))
      .filter((path) => /\.(js|rs|ts|css|txt)$/.test(path))
      .map((path) => [path.replaceAll(sep, "/"), readFileSync(path, "utf8")]),
  );

/** Such as `crate::search::stepper`. The readers are a crate of their own. */
const moduleOf = (path) =>
  path
    .replace(/(\/mod|\/lib)?\.rs$/, "")
    .replace(/^src\/problems\/(\w+)\/reader/, "src/reading/$1")
    .replace(/^src\/reading/, "reading")
    .replace(/^src/, "crate")
    .replaceAll("/", "::");

/** `a::{b, c::{d as e}}` as `a::b` and `a::c::d as e`. */
function expand(tree) {
  const group = /([\w:]*)\{([^{}]*)\}/;
  const spread = (_, prefix, items) => items.match(/[^,\s][^,]*/g).map((it) => prefix + it);
  while (group.test(tree)) tree = tree.replace(group, spread);
  return tree.split(",").map((it) => it.trim().replace(/::self\b/, ""));
}

function rustModule(path, text) {
  const code = text
    .replace(/#\[cfg\(test\)\]\s*mod \w+ \{.*/s, "")
    .replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\/\/[^\n]*/gs, "");
  const uses = [...code.matchAll(/(pub(?:\([\w: ]+\))? )?\buse ([^;]+);/g)].flatMap(
    ([, isPublic, tree]) =>
      expand(tree).map((use) => ({
        isPublic,
        path: use.split(" as ")[0],
        name: use.match(/[\w*]+$/)[0],
      })),
  );
  const inline = code.replace(/\buse [^;]+;/g, "").match(/(?<![\w:])[a-z_]+(::\w+)+/g) ?? [];
  return { path, code, uses, inline };
}

function rustImports(sources) {
  const modules = new Map(
    [...sources].map(([path, text]) => [moduleOf(path), rustModule(path, text)]),
  );
  const defines = (module, name) =>
    new RegExp(`\\b(fn|struct|enum|trait|type|const|static) ${name}\\b`).test(module.code);

  /** The module that defines what a path names, as seen from another. */
  function resolve(from, [head, ...rest], depth = 0) {
    if (head === undefined || !modules.has(from) || depth > 20) return modules.get(from);
    const next = {
      crate: from.split("::")[0],
      reading: from.startsWith("crate") && !modules.has(`${from}::reading`) && "reading",
      self: from,
      super: from.replace(/::\w+$/, ""),
    }[head];
    if (typeof next === "string") return resolve(next, rest, depth + 1);
    if (modules.has(`${from}::${head}`)) return resolve(`${from}::${head}`, rest, depth + 1);
    const module = modules.get(from);
    if (defines(module, head)) return module;
    const named = module.uses.find((use) => use.name === head && !use.path.startsWith(`${head}::`));
    const globs = module.uses
      .filter((use) => use.name === "*")
      .map((use) => use.path.replace("*", head));
    for (const path of named ? [named.path] : depth < 6 ? globs : []) {
      const found = path !== head && resolve(from, [...path.split("::"), ...rest], depth + 1);
      if (found) return found;
    }
  }

  return [...modules].map(([name, { path, uses, inline }]) => {
    const paths = [...uses.filter((use) => !use.isPublic).map((use) => use.path), ...inline];
    return [path, paths.flatMap((used) => resolve(name, used.split("::"))?.path ?? [])];
  });
}

/** For each file, the others that it needs in order to run. */
export function importsOf(sources) {
  const ofKind = (ending) => [...sources].filter(([path]) => path.endsWith(ending));
  const scripts = ofKind(".js").map(([path, text]) => [
    path,
    [...text.matchAll(/^(?:import|export) [^;]*?from "(\.[^"]*)"/gm)].map(([, used]) =>
      join(dirname(path), used).replaceAll(sep, "/"),
    ),
  ]);
  const all = [...scripts, ...rustImports(ofKind(".rs"))];
  return new Map(all.map(([path, used]) => [path, [...new Set(used)].filter((it) => it !== path)]));
}

/** Some circles of files, and at least one if there is any. */
export function circlesIn(imports) {
  const [circles, done] = [[], new Set()];
  function visit(path, above) {
    if (above.includes(path)) circles.push([...above.slice(above.indexOf(path)), path].join(" → "));
    else if (!done.has(path)) {
      for (const used of imports.get(path) ?? []) visit(used, [...above, path]);
      done.add(path);
    }
  }
  for (const path of imports.keys()) visit(path, []);
  return circles;
}
