/** Each control gives back the function that shows a value in it. */

import { html } from "../dom";
import { icon } from "./icons";

interface Choice<T> {
  readonly value: T;
  readonly content: (Node | string)[];
  readonly title?: string;
}

export function radios<T>(
  parent: HTMLElement,
  choices: readonly Choice<T>[],
  choose: (value: T) => void,
): (value: T) => void {
  const inputs = choices.map(({ value, content, title = "" }) => {
    const input = html("input", { type: "radio", name: parent.id, onchange: () => choose(value) });
    parent.append(html("label", { title }, input, ...content));
    return input;
  });
  return (value) => inputs.forEach((input, i) => (input.checked = choices[i].value === value));
}

/** A whole number, typed or stepped. */
export function stepper(
  parent: HTMLElement,
  name: string,
  [min, max]: [number, number],
  choose: (value: number) => void,
): (value: number) => void {
  let shown = NaN;
  const input = html("input", { type: "number", min: `${min}`, max: `${max}`, ariaLabel: name });
  const show = (value: number): void => {
    shown = value;
    input.value = `${value}`;
  };
  const set = (value: number): void => {
    show(Number.isNaN(value) ? shown : Math.min(Math.max(Math.round(value), min), max));
    choose(shown);
  };
  input.oninput = () => {
    if (input.value !== "" && input.validity.valid) choose((shown = input.valueAsNumber));
  };
  input.onchange = () => set(input.valueAsNumber);
  const button = (verb: string, sign: "minus" | "plus", step: number): HTMLElement =>
    html(
      "button",
      { ariaLabel: `${verb} ${name.toLowerCase()}`, onclick: () => set(shown + step) },
      icon(sign),
    );
  parent.classList.add("stepper");
  parent.append(
    html("span", {}, name),
    html("div", {}, button("Lower", "minus", -1), input, button("Raise", "plus", 1)),
  );
  return (value) => {
    // Showing the same value again would wipe out a number that is being typed.
    if (value !== shown) show(value);
  };
}
