/**
 * Runs a WebAssembly module so that nothing need be freed and no failure lasts.
 *
 * The garbage collector does not see a module's memory, and finalizers never run inside a loop. So
 * a module only caches objects, and JavaScript keeps the recipe for each.
 */

import type { wasm_bindgen } from "../generated/core.js";
import { compile, type Packed } from "./packed.js";

/** The exports of the smaller module, all of which the larger has too. */
export type Core = Omit<typeof wasm_bindgen, "initSync">;

const FIRST_CACHE_BYTES = 64 << 20;
const MOST_CACHE_BYTES = 1 << 30;
/** What JavaScript holds for an entry, roughly. */
const ENTRY_BYTES = 1 << 10;

interface Freeable {
  free(): void;
}

interface Entry {
  value: Freeable;
  bytes: number;
  /** The last call that used it. */
  call: number;
}

let lastId = 0;

/** How to make an object inside a module. A cache holds only its id, so it can be collected. */
export class Recipe<T extends Freeable> {
  readonly id = ++lastId;
  lastMadeIn?: WeakRef<Instance>;

  /**
   * `source` is a recipe that `make` uses, and that may have a long chain of its own. `growth` is the
   * bytes that the object may take on after it is made.
   */
  constructor(
    readonly make: (instance: Instance) => T,
    readonly source?: Recipe<Freeable>,
    readonly growth = 0,
  ) {}
}

export class Instance<Api extends Core = Core> {
  /** The least recently used comes first. */
  readonly #cache = new Map<number, Entry>();
  readonly #self = new WeakRef<Instance>(this);
  #bytes = 0;
  #mostBytes = FIRST_CACHE_BYTES;
  /** The calls that have ended. */
  calls = 0;

  constructor(readonly api: Api) {}

  /** The object of a recipe. It is valid until the end of this call. */
  get<T extends Freeable>(recipe: Recipe<T>): T {
    const entry = this.#cache.get(recipe.id) ?? this.#makeAfterSources(recipe);
    entry.call = this.calls;
    this.#cache.delete(recipe.id);
    this.#cache.set(recipe.id, entry);
    return entry.value as T;
  }

  /** Works along a chain in a loop, and holds only two of its links at a time. */
  #makeAfterSources(recipe: Recipe<Freeable>): Entry {
    const missing: Recipe<Freeable>[] = [];
    for (let link = recipe.source; link && !this.#cache.has(link.id); link = link.source) {
      missing.push(link);
    }
    missing.reverse().forEach((link, nth) => {
      this.#cache.set(link.id, this.#make(link));
      if (nth > 0) this.#drop(missing[nth - 1].id);
    });
    return this.#make(recipe);
  }

  #drop(id: number): void {
    const { bytes, value } = this.#cache.get(id)!;
    this.#cache.delete(id);
    this.#bytes -= bytes;
    value.free();
  }

  #make(recipe: Recipe<Freeable>): Entry {
    // A recipe may use others, whose bytes are counted as their own.
    const uncounted = (): number => this.api.allocated() - this.#bytes;
    const before = uncounted();
    const value = recipe.make(this);
    const bytes = Math.max(uncounted() - before, 0) + recipe.growth + ENTRY_BYTES;
    this.#bytes += bytes;
    if (recipe.lastMadeIn === this.#self) {
      // It was dropped while still in use, so the cache is too small for this program.
      this.#mostBytes = Math.min(this.#mostBytes + 2 * bytes, MOST_CACHE_BYTES);
    }
    recipe.lastMadeIn = this.#self;
    return { value, bytes, call: this.calls };
  }

  endCall(): void {
    for (const [id, entry] of this.#cache) {
      if (this.#bytes <= this.#mostBytes || entry.call === this.calls) break;
      this.#drop(id);
    }
    this.calls++;
  }
}

export class Runtime<Api extends Core> {
  #module?: WebAssembly.Module;
  #idle?: Instance<Api>;

  /** The module is compiled on first use. */
  constructor(
    private readonly packed: Packed,
    private readonly instantiate: (module: WebAssembly.Module) => Api,
  ) {}

  /** `job` may run twice, and must not let the module's objects escape. */
  run<T>(job: (instance: Instance<Api>) => T): T {
    // A call from inside a watcher finds no idle instance, and gets one of its own.
    const instance =
      this.#idle ?? new Instance(this.instantiate((this.#module ??= compile(this.packed))));
    this.#idle = undefined;
    try {
      const result = job(instance);
      this.#release(instance);
      return result;
    } catch (thrown) {
      if (typeof thrown === "string") {
        this.#release(instance);
        // eslint-disable-next-line preserve-caught-error -- the message is all that was thrown
        throw new RangeError(thrown);
      }
      // Anything else may have left the instance in any state, so it is not used again.
      if (thrown !== null && !(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
      if (instance.calls === 0) {
        const message = "out of memory: WebAssembly has no room for this map or search";
        throw new RangeError(message, { cause: thrown });
      }
    }
    // Without the cache and the buffers of earlier calls, there may be room.
    this.#idle = undefined;
    return this.run(job);
  }

  #release(instance: Instance<Api>): void {
    instance.endCall();
    this.#idle = instance;
  }
}

/** Uses an object of a module, and frees it unless the whole instance is to be dropped. */
export function borrow<T extends Freeable, R>(value: T, use: (value: T) => R): R {
  try {
    const result = use(value);
    value.free();
    return result;
  } catch (thrown) {
    if (typeof thrown === "string") value.free();
    throw thrown;
  }
}
