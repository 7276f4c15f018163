/** As much of `localStorage` as `Settings` uses. */
export class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}
