// Reads a C program's arguments out of its memory, as the values of docs/trace.md.

/** @typedef {"number" | "char" | "char&" | "text" | "string" | "pointer"} Kind */

const LONGEST_TEXT = 200;
const decoder = new TextDecoder();

/** @param {bigint} value */
export function numberOf(value) {
  return Number.isSafeInteger(Number(value)) ? Number(value) : [String(BigInt.asUintN(64, value)), null];
}

/** @param {number} code */
export const characterOf = (code) => (code > 32 && code < 127 ? String.fromCharCode(code) : code);

/** @param {() => ArrayBuffer} memory */
export function valueReader(memory) {
  /** @type {Map<number, string>} */
  const names = new Map();

  /** @param {number} address */
  function textAt(address) {
    const bytes = new Uint8Array(memory()).subarray(address, address + LONGEST_TEXT);
    return decoder.decode(bytes.subarray(0, bytes.includes(0) ? bytes.indexOf(0) : undefined));
  }

  /**
   * What a pointer leads to is known by the first name that it is given.
   * @param {number} address
   * @param {string} name
   */
  function nameOf(address, name) {
    const isTaken = () => names.size > 20 || [...names.values()].includes(name);
    if (!names.has(address)) names.set(address, isTaken() ? `${name} ${names.size + 1}` : name);
    return /** @type {string} */ (names.get(address));
  }

  /**
   * @param {bigint} value
   * @param {string} name
   * @param {Kind} kind
   */
  function valueOf(value, name, kind) {
    if (kind === "number") return numberOf(value);
    const [address, view] = [Number(value), new DataView(memory())];
    if (kind === "char") return characterOf(address);
    if (!address || address + 12 > view.byteLength) return ["NULL", null];
    if (kind === "char&") return characterOf(view.getInt8(address));
    if (kind === "pointer") return [nameOf(address, name), nameOf(address, name)];
    // A std::string holds a short text itself. The top bit of its last byte says that it points to a long one.
    return textAt(kind === "string" && view.getInt8(address + 11) < 0 ? view.getUint32(address, true) : address);
  }

  return { valueOf, nameOf };
}
