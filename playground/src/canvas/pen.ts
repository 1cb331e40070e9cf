/** The drawing steps that all layers share. */

import { positionOf } from "../state/scene";
import type { Camera, Point } from "./camera";
import type { Palette } from "./palette";

export interface Pen {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly palette: Palette;
}

/** The least side of a cell, in pixels, at which it gets a shape, and at which it gets a number. */
export const DETAIL = 8;
export const LEGIBLE = 11;

/** Clears a canvas and sizes it for the screen, so that drawing is in CSS pixels. */
export function freshContext(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down)
    [canvas.width, canvas.height] = [across, down];
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.lineCap = context.lineJoin = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  return context;
}

const scratch = document.createElement("canvas");

/** The side of the block of cells that one pixel stands for. */
export const strideOf = (camera: Camera): number => Math.max(1, Math.floor(1 / camera.scale));

/** Colours the cells in view. Of a block that shares a pixel, only the first cell is asked. */
export function fillCells({ context, camera }: Pen, pixelOf: (index: number) => number): void {
  const { top, left, bottom, right } = camera.visible();
  const stride = strideOf(camera);
  const [width, height] = [Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride)];
  if (width <= 0 || height <= 0) return;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    const first = (top + y * stride) * camera.size.cols + left;
    for (let x = 0; x < width; x++) pixels[y * width + x] = pixelOf(first + x * stride);
  }
  [scratch.width, scratch.height] = [width, height];
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  const { x, y, scale } = camera;
  context.imageSmoothingEnabled = scale < 1.5;
  context.drawImage(
    scratch,
    x + left * scale,
    y + top * scale,
    (right - left) * scale,
    (bottom - top) * scale,
  );
}

export function forCellsInView(
  { camera }: Pen,
  visit: (centre: Point, index: number) => void,
): void {
  const { top, left, bottom, right } = camera.visible();
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      visit(camera.centreOf([row, col]), row * camera.size.cols + col);
    }
  }
}

/** Visits those of the cells that are in view, each with its place in the list. */
export function forEachInView(
  { camera }: Pen,
  cells: Uint32Array,
  visit: (centre: Point, place: number) => void,
): void {
  const { top, left, bottom, right } = camera.visible();
  cells.forEach((index, place) => {
    const [row, col] = positionOf(camera.size, index);
    if (row >= top && row < bottom && col >= left && col < right) {
      visit(camera.centreOf([row, col]), place);
    }
  });
}

/** Writes in the middle of a square of that side. */
export function label(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  side: number,
  text: string,
  colour: string,
): void {
  const size = Math.round(side * Math.min(0.6, 1.05 / text.length + 0.04));
  context.font = `650 ${size}px Inter, system-ui, sans-serif`;
  context.fillStyle = colour;
  context.fillText(text, x, y + size * 0.05);
}
