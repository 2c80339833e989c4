/**
 * What a page's main thread holds after a collection, in megabytes.
 * @param {import("@playwright/test").CDPSession} session
 */
export async function memoryInUse(session) {
  const expression = "WebAssembly.Memory.prototype";
  const { result: prototype } = await session.send("Runtime.evaluate", { expression });
  const { objects } = await session.send("Runtime.queryObjects", {
    prototypeObjectId: String(prototype.objectId),
  });
  const { result: bytes } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this[0].buffer.byteLength; }",
  });
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return { heap: usedSize / 1e6, wasm: bytes.value / 1e6 };
}
