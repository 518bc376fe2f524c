// The parts of @yowasp/clang that hanoi/site/compiler.py exports, so that it can be started without a network.
declare module "clang" {
  export type Tree = { [name: string]: Tree | Uint8Array | string };
  export class Exit extends Error {}
  export class Application {
    constructor(resources: object, instantiate: unknown, name: string);
    run(words: string[] | null, files: Tree, options: object): Tree;
  }
  export class WriteStream {
    file: { data: Uint8Array };
    offset: bigint;
    write(bytes: Uint8Array): void;
  }
  export const instantiate: unknown;
  export function unpackTarFilesystem(tar: ArrayBuffer): Tree;
}
