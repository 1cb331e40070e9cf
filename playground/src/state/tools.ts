import type { Brush } from "./edits";
import { Observable } from "./observable";
import type { Position } from "./scene";
import { OPEN, SOLID } from "./scene";

export const TOOLS = [
  { id: "move", name: "Pan", key: "v" },
  { id: "wall", name: "Wall", key: "w" },
  { id: "solid", name: "Solid", key: "x" },
  { id: "terrain", name: "Terrain", key: "t" },
  { id: "erase", name: "Erase", key: "e" },
  { id: "member", name: "Member", key: "m" },
] as const;

type Held = Partial<Pick<Tools, "tool" | "hardness" | "cost" | "size" | "cursor" | "previewed">>;

/** What the user is holding and pointing at. None of it is part of the scene. */
export class Tools extends Observable {
  tool: (typeof TOOLS)[number]["id"] = "wall";
  hardness = 1;
  cost = 3;
  size = 1;
  cursor?: Position;
  /** The budget under the pointer on the chart. */
  previewed?: number;

  set(change: Held): void {
    Object.assign(this, change);
    this.notify();
  }

  get brush(): Brush | undefined {
    const { tool, size } = this;
    if (tool === "move" || tool === "member") return undefined;
    const cell = tool === "wall" ? this.hardness : tool === "solid" ? SOLID : OPEN;
    return { cell, cost: tool === "terrain" ? this.cost : 1, size };
  }

  /** The side of the square that the tool acts on. */
  get width(): number {
    return this.brush?.size ?? 1;
  }
}
