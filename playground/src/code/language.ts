/** What the writers of all languages share. */

import type { Board, Position, Scene } from "../state/scene";
import { rowsOf } from "../state/scene";

/** A scene as a program sees it. In a chase, its goal and its members are where they are now. */
export interface Asked extends Scene {
  /** Those of each member, in a chase. */
  readonly charges: readonly number[];
}

export interface Language {
  readonly name: string;
  /** What to call the program when it is saved. */
  readonly file: string;
  /** A whole program that asks the scene's question, and prints the answer or that there is none. */
  program(scene: Asked, question: MapQuestion): string;
  /** The same for a contest input, which is the user's text and must stay text. */
  contest(problem: string, input: string): string;
}

export type MapQuestion = Exclude<Scene["view"], "contest" | "group"> | Scene["job"];

/** One line for each row of a layer of the board. */
export const rows = (
  board: Board,
  layer: "cells" | "terrain",
  before: string,
  after: string,
): string =>
  rowsOf(board, layer)
    .map((row) => before + row + after)
    .join("\n");

/** One line for each link and each forbidden move. */
export const moves = (
  { links, forbidden }: Board,
  write: (at: Position) => string,
  link: (from: string, to: string, length: number) => string,
  forbid: (from: string, to: string) => string,
): string[] => [
  ...links.map(([from, to, length]) => link(write(from), write(to), length)),
  ...forbidden.map(([from, to]) => forbid(write(from), write(to))),
];

export const tuple = ([row, col]: Position): string => `(${row}, ${col})`;

export const list = <T>(items: readonly T[], write: (item: T) => string = String): string =>
  `[${items.map(write).join(", ")}]`;

/** A lone position needs no list around it. */
export const oneOrList = (places: readonly Position[], write: (at: Position) => string): string =>
  places.length === 1 ? write(places[0]) : list(places, write);

/** The lines of a program, less those that do not apply. */
export const lines = (...all: (string | string[] | false)[]): string =>
  `${all
    .flat()
    .filter((line) => line !== false)
    .join("\n")}\n`;
