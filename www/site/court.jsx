// A `<pong-game>` that a page both shows and drives.

/** @import { PongGame } from "../../types/element.js" */
/** @import { App } from "../game/element/app.js" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { createApp } from "../game/element/app.js";
import { defineElement } from "../game/element/define.js";

/** @typedef {{ game: PongGame, app: App }} Court */

/** @type {WeakMap<Element, App>} */
const apps = new WeakMap();

defineElement((host) => {
  const app = createApp({ host });
  // What is done to a tool's court must not change the player's own game.
  app.settings.storesChoices = false;
  apps.set(host, app);
  return app;
});

/** @type {(attributes: Record<string, string>) => Court} */
export function createCourt(attributes) {
  const game = document.createElement("pong-game");
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return { game, app: /** @type {App} */ (apps.get(game)) };
}

/** Shows an element that was made outside Preact, and that outlives the view. @param {{ element: Element, class?: string }} props */
export function Place({ element, class: className }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element]);
  return <div ref={holder} class={className} />;
}
