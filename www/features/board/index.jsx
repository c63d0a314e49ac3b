// The board's views, as a plugin. They also serve a figure, and a replay that plays as a video.
// Its model is `session.board`.

/** @import { Plugin } from "../../game/views/plugin.js" */

import styles from "./board.css?inline";
import { Handles } from "./handles.jsx";
import { BoardLayout } from "./layout.jsx";
import { Countdown, TrialOver, TrialPaused, TrialStatus } from "./trial.jsx";

/** @returns {Plugin} */
export const boardFeature = () => ({
  screens: { "paused:trial": TrialPaused, "over:trial": TrialOver },
  slots: { board: BoardLayout, handles: Handles, court: Countdown, status: TrialStatus },
  styles,
});
