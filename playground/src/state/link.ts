/** A scene as the fragment of an address. docs/playground.md defines this stored format. */

import type { Board, Position, Scene } from "./scene";
import {
  JOBS,
  MAX_BUDGET,
  MAX_CELLS,
  MAX_MARKS,
  MAX_MOVES,
  MAX_RADIUS,
  MAX_REACH,
  USUAL_RADIUS,
  VIEWS,
  areNeighbours,
  canStand,
  contains,
} from "./scene";

const VERSION = 2;
/** What format 2 added, as it is in every link of format 1. */
const ADDED = { links: [], forbidden: [], radius: USUAL_RADIUS };
const MAX_BYTES = 4 * MAX_CELLS;
const NEWLINE = 10;

/** It takes format 1 where that holds the whole scene, so that earlier playgrounds open it too. */
export async function toLink({
  board: { cells, terrain, ...map },
  ...rest
}: Scene): Promise<string> {
  const hasMoves = map.links.length + map.forbidden.length > 0;
  const version = hasMoves || rest.view === "seal" || rest.radius !== USUAL_RADIUS ? VERSION : 1;
  const header = JSON.stringify({ ...map, ...rest });
  const blob = new Blob([header, "\n", cells.slice(), terrain.slice()]);
  const bytes = await collect(blob.stream().pipeThrough(new CompressionStream("deflate")));
  return `#v${version}=${toBase64Url(bytes)}`;
}

/** Throws an error that is fit to show. */
export async function fromLink(fragment: string): Promise<Scene> {
  const [, version, data] = /^#v(\d+)=(.*)$/s.exec(fragment) ?? [];
  if (!version) throw new Error("The part after # is not a playground link.");
  if (Number(version) < 1 || Number(version) > VERSION) {
    throw new Error(`It has format ${version}, and this playground reads up to ${VERSION}.`);
  }
  const { header, body } = await unpack(data).catch((cause: unknown) => {
    if (cause instanceof RangeError) throw cause;
    throw new Error("It is cut short or damaged. Check that all of it was copied.", { cause });
  });
  return checked(Number(version) === 1 ? { ...header, ...ADDED } : header, body);
}

type Header = Record<string, unknown>;

async function unpack(data: string): Promise<{ header: Header; body: Uint8Array }> {
  const stream = new Blob([fromBase64Url(data)]).stream();
  const bytes = await collect(stream.pipeThrough(new DecompressionStream("deflate")));
  const end = bytes.indexOf(NEWLINE);
  const header: Header = { ...JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))) };
  return { header, body: bytes.subarray(end + 1) };
}

function checked(header: Header, body: Uint8Array): Scene {
  function field<T>(name: string, isValid: (value: unknown) => boolean): T {
    if (!isValid(header[name])) throw new Error(`Its "${name}" is missing or not valid.`);
    return header[name] as T;
  }
  const whole = (name: string, min: number, max: number): number =>
    field(name, (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max);
  const oneOf = <T>(name: string, choices: readonly T[]): T =>
    field(name, (value) => choices.includes(value as T));
  const text = (name: string): string => field(name, (value) => typeof value === "string");

  const [rows, cols] = [whole("rows", 1, MAX_CELLS), whole("cols", 1, MAX_CELLS)];
  const count = rows * cols;
  if (count > MAX_CELLS || body.length !== 2 * count || body.includes(0, count)) {
    throw new Error(`It holds no valid map of ${rows} × ${cols} cells.`);
  }
  const isCell = (at: unknown): at is Position =>
    Array.isArray(at) &&
    at.length === 2 &&
    at.every(Number.isInteger) &&
    contains({ rows, cols }, [at[0], at[1]]);
  const moves = <T>(
    name: string,
    isValid: (from: Position, to: Position, rest: unknown) => boolean,
  ): T[] =>
    field(
      name,
      (all) =>
        Array.isArray(all) &&
        all.length <= MAX_MOVES &&
        all.every(
          (it) =>
            Array.isArray(it) && isCell(it[0]) && isCell(it[1]) && isValid(it[0], it[1], it[2]),
        ),
    );
  const board: Board = {
    rows,
    cols,
    cells: body.slice(0, count),
    terrain: body.slice(count),
    links: moves("links", (_, __, length) => typeof length === "number" && length > 0),
    forbidden: moves("forbidden", areNeighbours),
  };
  const isPlace = (at: unknown): boolean => isCell(at) && canStand(board, at);
  const places = (name: string, min: number): Position[] =>
    field(
      name,
      (all) =>
        Array.isArray(all) && all.length >= min && all.length <= MAX_MARKS && all.every(isPlace),
    );

  return {
    board,
    starts: places("starts", 1),
    goals: places("goals", 1),
    members: places("members", 0),
    view: oneOf("view", VIEWS),
    budget: whole("budget", 0, MAX_BUDGET),
    moves: oneOf("moves", [4, 8] as const),
    reach: whole("reach", 1, MAX_REACH),
    radius: whole("radius", 0, MAX_RADIUS),
    job: oneOf("job", JOBS),
    problem: text("problem"),
    input: text("input"),
    caseIndex: whole("caseIndex", 0, Number.MAX_SAFE_INTEGER),
  };
}

/** Stops at a limit, since a short link can unpack to gigabytes. */
async function collect(stream: ReadableStream<BufferSource>): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<BufferSource, BufferSource>({
    transform(chunk, output) {
      size += chunk.byteLength;
      if (size > MAX_BYTES) throw new RangeError("It holds more than the playground can open.");
      output.enqueue(chunk);
    },
  });
  const chunks: BufferSource[] = [];
  await stream
    .pipeThrough(limit)
    .pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function toBase64Url(bytes: Uint8Array): string {
  let binary = "";
  // In pieces, because a call takes only so many arguments.
  for (let i = 0; i < bytes.length; i += 8192) {
    binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}
