/** @import { App } from "../../game/element/app.js" */

/** Collects what is wrong with the address. Returns the way to tell the visitor again, as in another language. @type {(app: Pick<App, "t" | "navigation" | "on">, known: string[]) => () => void} */
export function reportMistakes(app, known) {
  const mistakes = [...known];
  function show() {
    if (mistakes.length === 0) return;
    const key = mistakes.length > 1 ? "error.options" : "error.option";
    app.navigation.notify(app.t(key, { message: mistakes.join("; ") }));
  }
  app.on("error", ({ code, message }) => {
    if (code !== "option") return;
    mistakes.push(message);
    show();
  });
  return show;
}
