/** Two digits a byte. A last digit on its own is the high half of its byte. */
export function bytesFromHex(digits: string): Uint8Array {
  return new Uint8Array(Math.ceil(digits.length / 2)).map((_, index) =>
    parseInt(digits.slice(2 * index, 2 * index + 2).padEnd(2, '0'), 16),
  );
}
