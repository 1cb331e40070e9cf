/** The dialog that shows the question as a program. */

import type { App } from "../app";
import { LANGUAGES } from "../code";
import { byId, copy, download, onClick, setText } from "../dom";
import { Runner } from "../solver/runner";
import { radios } from "./controls";

/** More text than this would make the dialog slow. */
const MAX_SHOWN = 40_000;

export function setUpCode({ store, director }: App): void {
  let language = 0;
  let code = "";

  // A large map takes too long to write out on the page's own thread.
  const writer = new Runner("code", {
    done(text, asked) {
      if (asked.language === language && asked.scene === store.scene) show(text);
    },
    failed: (message) => show("", message),
  });
  const showLanguage = radios(
    byId("languages"),
    LANGUAGES.map(({ name }, value) => ({ value, content: [name] })),
    choose,
  );

  function choose(chosen: number): void {
    language = chosen;
    showLanguage(language);
    show("", "Writing…");
    writer.run({ scene: store.scene, chase: director.answers.question?.chase, language });
  }

  function show(text: string, note = ""): void {
    code = text;
    const isLong = code.length > MAX_SHOWN;
    setText("code-text", isLong ? `…${code.slice(-MAX_SHOWN)}` : code);
    setText(
      "code-note",
      isLong ? "Only the end is shown. Copy and Download take all of it." : note,
    );
    for (const id of ["code-copy", "code-save"]) byId<HTMLButtonElement>(id).disabled = !code;
    // The question comes after the map.
    byId("code-text").scrollTop = byId("code-text").scrollHeight;
  }

  onClick("code", () => {
    byId<HTMLDialogElement>("code-dialog").showModal();
    choose(language);
  });
  onClick("code-save", () => download(LANGUAGES[language].file, code, "text/plain"));
  onClick("code-copy", async () => {
    const refusal = "The browser refused. Select the text, or download it.";
    setText("code-note", (await copy(code)) ? "Copied." : refusal);
  });
}
