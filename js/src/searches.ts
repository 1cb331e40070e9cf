/** Searches whose results stay inside the module. */

import { core } from "./core.js";
import { type Instance, Recipe } from "./runtime.js";

const CAPPED = "the search reached its cap on work or memory";

/** A search that gives the same result whenever it is run again, or throws at its cap. */
export function searchRecipe<T extends { free(): void }>(
  search: (instance: Instance) => T | undefined,
  source?: Recipe<T>,
): Recipe<T> {
  return new Recipe((instance) => {
    const found = search(instance);
    // The runtime takes a string for a failure that leaves the instance sound.
    if (!found) throw CAPPED;
    return found;
  }, source);
}

/** Runs such a search now. Undefined means that it reached its cap. */
export function searched<T extends { free(): void }>(
  search: (instance: Instance) => T | undefined,
  source?: Recipe<T>,
): Recipe<T> | undefined {
  const recipe = searchRecipe(search, source);
  return core.run((instance) => {
    try {
      instance.get(recipe);
      return recipe;
    } catch (thrown) {
      if (thrown === CAPPED) return undefined;
      throw thrown;
    }
  });
}
