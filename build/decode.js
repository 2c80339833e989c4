// Bundled for the command, so that the package has no dependency. It honours a byte order mark.

export { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
