// The page's content security policy keeps a worker from the network. It does not cover storage, other
// workers or channels between tabs, so all that Python does not need is taken away, whatever its name.

const NEEDED = `
  globalThis self undefined NaN Infinity isNaN isFinite parseInt parseFloat
  Object Function Array Boolean Number BigInt String Symbol RegExp Date Math JSON Reflect Proxy Promise
  Map Set WeakMap WeakSet WeakRef FinalizationRegistry Iterator ArrayBuffer DataView Atomics
  Error EvalError RangeError ReferenceError SyntaxError TypeError URIError AggregateError InternalError
  Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array
  WebAssembly TextDecoder TextEncoder performance crypto constructor
`.split(/\s+/);

/** A program that needs more gets a `MemoryError`, well before the browser would end the tab. */
const MOST_BYTES = 2 ** 30;
const PAGE_BYTES = 2 ** 16;

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** It throws if something cannot be taken away, and then no program runs. */
export function lockDown() {
  limitMemory();
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (NEEDED.includes(name) || Reflect.deleteProperty(scope, name)) continue;
      // Some browsers have constants there.
      if (typeof Reflect.get(scope, name) !== "number") throw new Error(`${name} stays`);
    }
  }
  const ignore = () => {};
  Object.assign(globalThis, { console: { log: ignore, warn: ignore, error: ignore } });
}
