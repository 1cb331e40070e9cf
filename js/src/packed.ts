/** Compiles a module from the form in which the package carries it. */

import * as unpacker from "../generated/unpack.js";

/** A module's size, and its bytes compressed by LZMA and in base 64. */
export type Packed = typeof unpacker.packed;

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let nth = 0; nth < bytes.length; nth++) bytes[nth] = text.charCodeAt(nth);
  return bytes;
}

export function compile({ size, base64 }: Packed): WebAssembly.Module {
  const { unpack } = unpacker.instantiate(new WebAssembly.Module(decode(unpacker.packed.base64)));
  return new WebAssembly.Module(unpack(decode(base64), size) as Uint8Array<ArrayBuffer>);
}
