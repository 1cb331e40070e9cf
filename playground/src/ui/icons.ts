import { svg } from "../dom";

/** Strokes on a square of 20. */
const PATHS = {
  move: "M10 2v16M2 10h16M7.5 4.5 10 2l2.5 2.5M7.5 15.5 10 18l2.5-2.5M4.5 7.5 2 10l2.5 2.5M15.5 7.5 18 10l-2.5 2.5",
  wall: "M2.5 4h15v12h-15zM2.5 8h15M2.5 12h15M10 4v4M6.5 8v4M13.5 8v4M10 12v4",
  solid: "M3.5 3.5h13v13h-13zM3.5 10 10 3.5M3.5 16.5l13-13M10 16.5l6.5-6.5",
  terrain: "M2 6q2-2.5 4 0t4 0 4 0 4 0M2 10.5q2-2.5 4 0t4 0 4 0 4 0M2 15q2-2.5 4 0t4 0 4 0 4 0",
  stairs: "M2.5 16.5h4v-4h4v-4h4v-4h3",
  oneWay: "M2.5 10h11M9.5 6l4 4-4 4M17 4v12",
  erase: "M7 16.5 2.5 12l9-9 6 6-7.5 7.5zM6.5 8l6 6M10 16.5h7",
  member: "M10 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM4 17a6 5 0 0 1 12 0z",
  undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
  redo: "m13 4 4 4-4 4M17 8H8a4 4 0 0 0 0 8h3",
  open: "M2.5 16V4h5l2 2.5h8V16z",
  link: "m7.5 12.5 5-5M9 5.5l1.5-1.5a3.8 3.8 0 0 1 5.5 5.5L14.5 11M11 14.5 9.5 16A3.8 3.8 0 0 1 4 10.5L5.5 9",
  save: "M10 3v10M6 9l4 4 4-4M3.5 17h13",
  picture: "M2.5 4h15v12h-15zM2.5 14l4.5-5 4 4 2-2 4.5 4M13 7.5v.1",
  code: "m6 6-4 4 4 4M14 6l4 4-4 4M11.5 4l-3 12",
  help: "M10 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM7.7 8A2.3 2.3 0 1 1 11 10q-1 .5-1 1.5M10 14.2v.1",
  plus: "M5 10h10M10 5v10",
  minus: "M5 10h10",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  close: "m5 5 10 10M15 5 5 15",
};

type Name = keyof typeof PATHS;

export const icon = (name: Name): SVGElement =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );

export function addIcons(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-icon]")) {
    element.prepend(icon(element.dataset.icon as Name));
  }
}
