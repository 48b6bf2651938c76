// Small values that the page can do without, where the browser's storage is blocked or full.

export interface Preference {
  get(): string | undefined;
  set(value: string): void;
}

export function preference(area: "localStorage" | "sessionStorage", key: string): Preference {
  function use<Result>(action: (storage: Storage) => Result): Result | undefined {
    try {
      return action(globalThis[area]);
    } catch {
      return undefined;
    }
  }
  return {
    get: () => use((storage) => storage.getItem(key)) ?? undefined,
    set: (value) => use((storage) => storage.setItem(key, value)),
  };
}
