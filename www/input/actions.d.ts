type MenuAction = "back" | "close" | "accept" | "press" | "previous" | "next" | "less" | "more";
/** What a press can ask for, apart from steering. */
export type Action = MenuAction | "pause" | "predictions" | "mute" | `players${0 | 1 | 2}`;
/** Returns whether the action had a use. */
export type Dispatch = (action: Action) => boolean;
