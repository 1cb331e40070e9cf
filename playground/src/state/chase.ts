/** The chase, turn by turn. It leaves the scene as it is. */

import type { Position, Scene } from "./scene";
import { canStand, indexOf, samePosition } from "./scene";

export interface Monster {
  readonly at: Position;
  /** The breaks that it has left. */
  readonly charges: number;
}

export interface Chase {
  readonly monsters: readonly Monster[];
  readonly target: Position;
  readonly broken: readonly Position[];
}

/** Each member becomes a monster. Their charges fall evenly from the budget to 0. */
export function startChase({ members, budget, goals }: Scene): Chase {
  const last = Math.max(members.length - 1, 1);
  const monsters = members.map((at, i) => ({ at, charges: Math.round(budget * (1 - i / last)) }));
  return { monsters, target: goals[0], broken: [] };
}

export const placesOf = ({ target, monsters }: Chase): Position[] => [
  target,
  ...monsters.map(({ at }) => at),
];

/** The chase after an edit: it goes on unless the edit changed its cast or buried one of them. */
export function afterEdit(chase: Chase, before: Scene, scene: Scene): Chase {
  const goesOn =
    before.members === scene.members &&
    before.budget === scene.budget &&
    before.goals === scene.goals &&
    placesOf(chase).every((at) => canStand(scene.board, at));
  if (!goesOn) return startChase(scene);
  const hardness = ({ board }: Scene, at: Position): number => board.cells[indexOf(board, at)];
  const isSame = (at: Position): boolean => hardness(before, at) === hardness(scene, at);
  // Undo can put a wall back under someone.
  const underfoot = placesOf(chase).filter((at) => !isSame(at) && hardness(scene, at) > 0);
  return { ...chase, broken: [...chase.broken.filter(isSame), ...underfoot] };
}

/** Moves each monster to its next cell. Gives the same chase if none moves. */
export function advance(chase: Chase, { board }: Scene, next: readonly Position[]): Chase {
  const broken = [...chase.broken];
  const monsters = chase.monsters.map((monster, i) => {
    const [at, index] = [next[i], indexOf(board, next[i])];
    if (samePosition(at, monster.at)) return monster;
    const hardness = broken.some((wall) => samePosition(wall, at)) ? 0 : board.cells[index];
    if (hardness > 0) broken.push(at);
    return { at, charges: monster.charges - hardness };
  });
  const moved = monsters.some((monster, i) => monster !== chase.monsters[i]);
  return moved ? { ...chase, monsters, broken } : chase;
}
