// The part of puzzles that is downloaded on demand.

/** @import { Plugin } from "../../game/views/plugin.js" */

import { Aim } from "./aim.jsx";
import { Panel } from "./panel.jsx";
import styles from "./puzzles.css?inline";
import { Room } from "./room.js";

/** @type {(needs: ConstructorParameters<typeof Room>[0], addPlugin: (plugin: Plugin) => void) => Room} */
export function installRoom(needs, addPlugin) {
  const room = new Room(needs);
  addPlugin({
    slots: { board: () => <Panel room={room} />, handles: () => <Aim room={room} /> },
    styles,
    act: (action) => room.act(action),
  });
  return room;
}
