/** The oldest browsers that run the page. The build compiles for them, and a test holds it to them. */
export const FLOOR = { chrome: "96", firefox: "113", safari: "16.4" };
