/** The tabs, and which controls each of them shows. */

import type { App } from "../app";
import { byId, onClick, setText } from "../dom";
import type { Job, View } from "../state/scene";
import { JOBS, VIEWS } from "../state/scene";
import { radios } from "./controls";

const WORDS: Record<View, { name: string; question: string; hint: string }> = {
  route: {
    name: "Route",
    question: "The shortest route within a budget",
    hint: "Draw on the map, or drag S and G. Every stroke is solved again.",
  },
  range: {
    name: "Range",
    question: "Where can it get to?",
    hint: "Drag S. Zoom in to read the length to each cell.",
  },
  wall: {
    name: "Best wall",
    question: "Which one wall would help most?",
    hint: "Each marked wall shows what its removal saves, with four moves and no breaks.",
  },
  choke: {
    name: "Chokepoints",
    question: "Where may I not build?",
    hint: "Erase a wall to open a second way, and watch the chokepoints go.",
  },
  seal: {
    name: "Seal",
    question: "The fewest walls that shut a base in",
    hint: "The base is the open ground round G. Enemies come from the edge of the map.",
  },
  group: {
    name: "Group",
    question: "The least digging for a group",
    hint: "Each wall is paid once, however many pass it. The Member tool adds and removes members.",
  },
  chase: {
    name: "Chase",
    question: "Monsters that dig",
    hint: "With the Pan tool, point at the map or slide a finger over it. Drag a ring to move a lair.",
  },
  contest: {
    name: "Contest",
    question: "A contest input, solved and explained",
    hint: "Paste an input in the contest's own format.",
  },
};

const JOB_NAMES: Record<Job, string> = {
  connect: "Join members",
  escape: "Free members",
  regions: "Join all areas",
};

export function setUpViews({ store, director }: App): void {
  const showView = radios(
    byId("views"),
    VIEWS.map((value) => ({ value, content: [WORDS[value].name], title: WORDS[value].question })),
    (view) => store.show(view),
  );
  const showJob = radios(
    byId("jobs"),
    JOBS.map((value) => ({ value, content: [JOB_NAMES[value]] })),
    (job) => store.change({ job }),
  );
  const diagonals = byId<HTMLInputElement>("diagonals");
  diagonals.onchange = () => store.change({ moves: diagonals.checked ? 8 : 4 });

  onClick("help", () => byId<HTMLDialogElement>("help-dialog").showModal());
  onClick("restart", () => director.restart());
  onClick("pause", () => {
    director.isPaused = !director.isPaused;
    setText("pause", director.isPaused ? "Play" : "Pause");
  });

  store.watch(() => {
    const { view, job, moves } = store.scene;
    showView(view);
    showJob(job);
    diagonals.checked = moves === 8;
    document.body.dataset.view = view;
    setText("question", WORDS[view].question);
    setText("hint", WORDS[view].hint);
    for (const element of document.querySelectorAll<HTMLElement>("[data-views]")) {
      element.hidden = !element.dataset.views?.split(" ").includes(view);
    }
  });
}
