// What a device keeps. Where storage is blocked or full, it lasts only as long as the page.

export class Shelf {
  /** @param {string} prefix @param {() => Storage} storage */
  constructor(prefix, storage) {
    this.prefix = prefix;
    this.storage = storage;
    /** @type {Map<string, string>} */
    this.unstored = new Map();
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    const text = JSON.stringify(value);
    try {
      this.storage().setItem(this.prefix + key, text);
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, text);
    }
  }

  /** @param {string} key */
  delete(key) {
    this.unstored.delete(key);
    this.stored()?.removeItem(this.prefix + key);
  }

  /** @param {string} key */
  get(key) {
    return JSON.parse(this.unstored.get(key) ?? this.stored()?.getItem(this.prefix + key) ?? "null");
  }

  values() {
    const keys = Object.keys(this.stored() ?? {}).filter((key) => key.startsWith(this.prefix));
    const all = new Set([...keys.map((key) => key.slice(this.prefix.length)), ...this.unstored.keys()]);
    return [...all].map((key) => this.get(key)).filter((value) => value !== null);
  }

  stored() {
    try {
      return this.storage();
    } catch {
      return null;
    }
  }
}

/** Photos are too large for a shelf. */
export class Drawer {
  /** @param {string} name */
  constructor(name) {
    /** @type {Map<string, ArrayBuffer>} */
    this.unstored = new Map();
    /** @type {Promise<IDBDatabase>} */
    this.opened = new Promise((resolve, reject) => {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore("photos");
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
    this.opened.catch(() => {});
  }

  /** @param {(store: IDBObjectStore) => IDBRequest} action */
  async use(action) {
    const transaction = (await this.opened).transaction("photos", "readwrite");
    const request = action(transaction.objectStore("photos"));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return request.result;
  }

  /** @param {string} key @param {ArrayBuffer} bytes */
  set(key, bytes) {
    return this.use((store) => store.put(bytes, key)).catch(() => this.unstored.set(key, bytes));
  }

  /** @param {string} key @returns {Promise<ArrayBuffer | undefined>} */
  async get(key) {
    return this.unstored.get(key) ?? this.use((store) => store.get(key)).catch(() => undefined);
  }

  /** @param {string} key */
  delete(key) {
    this.unstored.delete(key);
    return this.use((store) => store.delete(key)).catch(() => {});
  }
}
