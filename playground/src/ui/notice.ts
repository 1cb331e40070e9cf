import { byId, onClick, setText } from "../dom";

let timer: number | undefined;

export function dismiss(): void {
  byId("notice").hidden = true;
}

onClick("notice-close", dismiss);

/** News goes away by itself; the other kinds stay until they are dismissed or replaced. */
export function notify(text: string, kind: "news" | "lasting" | "error" = "news"): void {
  const notice = byId("notice");
  notice.hidden = false;
  notice.className = kind;
  setText("notice-text", text);
  clearTimeout(timer);
  if (kind === "news") timer = window.setTimeout(dismiss, 4000);
}
