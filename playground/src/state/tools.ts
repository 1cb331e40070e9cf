import type { Brush } from "./edits";
import { Observable } from "./observable";
import type { Position } from "./scene";
import { OPEN, SOLID } from "./scene";

export const TOOLS = [
  { id: "move", name: "Pan", key: "v" },
  { id: "wall", name: "Wall", key: "w" },
  { id: "solid", name: "Solid", key: "x" },
  { id: "terrain", name: "Terrain", key: "t" },
  { id: "stairs", name: "Stairs", key: "l" },
  { id: "oneWay", name: "One-way", key: "o" },
  { id: "erase", name: "Erase", key: "e" },
  { id: "member", name: "Member", key: "m" },
] as const;

type Held = Partial<
  Pick<Tools, "tool" | "hardness" | "cost" | "size" | "cursor" | "anchor" | "previewed">
>;

/** What the user is holding and pointing at. None of it is part of the scene. */
export class Tools extends Observable {
  tool: (typeof TOOLS)[number]["id"] = "wall";
  hardness = 1;
  cost = 3;
  size = 1;
  cursor?: Position;
  /** The first end of a link that is being made. */
  anchor?: Position;
  /** The budget under the pointer on the chart. */
  previewed?: number;

  set(change: Held): void {
    if (change.tool) this.anchor = undefined;
    Object.assign(this, change);
    this.notify();
  }

  get brush(): Brush | undefined {
    const { tool, size } = this;
    if (tool === "wall") return { cell: this.hardness, size };
    if (tool === "solid") return { cell: SOLID, size };
    if (tool === "terrain") return { cost: this.cost, size };
    return tool === "erase" ? { cell: OPEN, cost: 1, size } : undefined;
  }

  get joinsCells(): boolean {
    return this.tool === "stairs" || this.tool === "oneWay";
  }

  /** The side of the square that the tool acts on. */
  get width(): number {
    return this.brush?.size ?? 1;
  }
}
