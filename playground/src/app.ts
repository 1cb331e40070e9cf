import type { Stage } from "./canvas/stage";
import type { Director } from "./solver/director";
import type { Store } from "./state/store";
import type { Tools } from "./state/tools";

/** What the parts of the page share. */
export interface App {
  readonly store: Store;
  readonly tools: Tools;
  readonly director: Director;
  readonly stage: Stage;
}
