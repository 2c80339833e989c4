import { Engine } from "../../pkg/unchoose.js";

/**
 * @param {import("./lane.js").Options} options Two are the page's own: `trace` only tells one
 * student's search from another, and `isQuiet` leaves out the conflicts.
 */
export function startEngine({ trace: _, isQuiet, ...options }) {
  const engine = new Engine(options);
  if (isQuiet) engine.dropConflicts();
  return engine;
}
