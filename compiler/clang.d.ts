// The parts of @yowasp/clang that hanoi/site/compiler.py exports, so that it can be started without a network.
declare module "clang" {
  export type Tree = { [name: string]: Tree | Uint8Array | string };
  export class Exit extends Error {
    code: number;
  }
  export type Folder = { files: Record<string, { data: Uint8Array }> };
  export class Environment {
    args: string[];
    root: Folder;
    stdin: null;
    stdout: (bytes: Uint8Array | null) => void;
    stderr: (bytes: Uint8Array | null) => void;
    exports: object;
  }
  export class WriteStream {
    file: { data: Uint8Array };
    offset: bigint;
    write(bytes: Uint8Array): void;
  }
  export function instantiate(
    moduleOf: (name: string) => WebAssembly.Module,
    imports: object,
    start: (module: WebAssembly.Module, imports: WebAssembly.Imports) => WebAssembly.Instance,
  ): { run: { run(): void } };
  export function directoryFromTree(tree: Tree): Folder;
  export function unpackTarFilesystem(tar: ArrayBuffer): Tree;
}
