import assert from "node:assert/strict";
import { Search } from "unchoose";

/**
 * Holds a search to these events: stepping both ways, seeking, and measuring.
 * `plain` turns one of its events into the reference's form.
 */
export function assertFollows(options, events, { below }, plain = (event) => event) {
  const [ours, context] = [new Search(options), JSON.stringify(options)];
  const same = (one, other) => assert.deepEqual(one, other, context);
  const seen = (event) => event && plain(event);

  const [levels, totals] = [[1], ours.totals()];
  let depth = 0;
  for (const { type } of events) {
    if (type === "backtrack") depth--;
    if (type === "choose") levels[++depth] = (levels[depth] ?? 0) + 1;
  }
  same(ours.levels(), levels);
  for (const kind of ["choose", "conflict", "backtrack", "wipeout", "solution"])
    same([kind, totals[kind]], [kind, events.filter(({ type }) => type === kind).length]);
  for (const solution of events.filter(({ type }) => type === "solution").slice(0, 3))
    same(seen(ours.nextSolution()), solution);

  for (let seek = 0; seek < 4 && events.length > 0; seek++) {
    const step = 1 + below(events.length);
    ours.seek(step);
    same(seen(ours.stepBack()), events[step - 1]);
    same(seen(ours.step()), events[step - 1]);
    same(seen(ours.step()), events[step] ?? null);
  }

  const last = events.slice(-600);
  ours.seek(events.length - last.length);
  same([...ours].map(seen), last);
  same(ours.state().done, true);
  same(
    last.map(() => seen(ours.stepBack())),
    [...last].reverse(),
  );
  ours.free();
}
