/** Functions to call after each change to something. */
export class Watchers {
  readonly #all = new Set<() => void>();

  /** Returns the function that takes it off again. */
  add(watcher: () => void): () => void {
    this.#all.add(watcher);
    return () => this.#all.delete(watcher);
  }

  tell(): void {
    for (const watcher of this.#all) watcher();
  }
}
