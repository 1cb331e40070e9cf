/** The contest view's problem, input and cases. */

import type { App } from "../app";
import { byId, html, setText } from "../dom";
import { SAMPLES } from "../presets/samples";
import { Runner } from "../solver/runner";
import { notify } from "./notice";

/** The most cases that a contest allows. */
const MAX_BUTTONS = 100;

export function setUpContest({ store, director: { answers } }: App): void {
  const select = byId<HTMLSelectElement>("problem");
  const input = byId<HTMLTextAreaElement>("input");
  const cases = byId("cases");
  let shownInput = "";
  let formats: Map<string, string> | undefined;

  const lister = new Runner("problems", {
    done(problems) {
      formats = new Map(problems.map(({ name, format }) => [name, format]));
      select.replaceChildren(
        ...problems.map(({ name, summary }) => new Option(`${name}: ${summary}`, name)),
      );
      showInput();
    },
    failed(message) {
      formats = undefined;
      notify(message, "error");
    },
  });

  input.oninput = () => {
    shownInput = input.value;
    store.change({ input: shownInput, caseIndex: 0 }, "input");
  };
  select.onchange = () => {
    // A sample gives way to the next problem's; the user's own input stays.
    const problem = select.value;
    const isOwn = input.value.trim() !== "" && ![...SAMPLES.values()].includes(input.value);
    store.change({
      problem,
      input: isOwn ? input.value : (SAMPLES.get(problem) ?? ""),
      caseIndex: 0,
    });
  };

  store.watch(showInput);
  answers.watch(showCases);

  function showInput(): void {
    const { scene } = store;
    if (scene.view !== "contest") return;
    if (!formats) {
      formats = new Map();
      lister.run(undefined);
    }
    select.value = scene.problem;
    if (shownInput !== scene.input) input.value = shownInput = scene.input;
    setText("problem-format", formats.get(scene.problem) ?? "");
  }

  function showCases(): void {
    const all = answers.report?.contest?.answers.slice(0, MAX_BUTTONS) ?? [];
    cases.hidden = all.length < 2;
    cases.classList.toggle("stale", !answers.isCurrent);
    // Buttons are reused, so that the one that was pressed keeps the focus.
    while (cases.children.length > all.length) cases.lastChild?.remove();
    all.forEach((answer, caseIndex) => {
      const onclick = (): void => store.change({ caseIndex }, "case");
      const button = cases.children[caseIndex] ?? cases.appendChild(html("button", { onclick }));
      button.textContent = `Case ${caseIndex + 1}: ${answer}`;
      button.ariaPressed = `${caseIndex === store.scene.caseIndex}`;
    });
  }
}
