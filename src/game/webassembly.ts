// Starts a kernel that was compiled from kernels/.

export interface Started<Exports> {
  readonly exports: Exports;
  readonly buffer: ArrayBuffer;
}

/** As much of it as is used here, since Node's types have none. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

const PAGE = 65_536;

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Undefined where there is no WebAssembly SIMD, or a page's security policy forbids it. */
export function startKernel<Exports>(base64: string, bytes: number): Started<Exports> | undefined {
  try {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE) });
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(base64)), { env: { memory } });
    return { exports: exports as Exports, buffer: memory.buffer };
  } catch {
    return undefined;
  }
}
