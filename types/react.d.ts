// JSX types for React 19: `import type {} from "pong-wasm/react"`, once in a project.

import type { CSSProperties, DetailedHTMLProps, HTMLAttributes } from "react";
import type { PongGame, PongGameEventMap } from "./element.js";

type Methods = { [Name in keyof PongGame]-?: PongGame[Name] extends CallableFunction ? Name : never }[keyof PongGame];
/** The element's own properties that can be set. */
type Options = Omit<PongGame, keyof HTMLElement | Methods | Readings>;
type Readings = "ready" | "paused" | "state" | "duration" | "ended" | "readyState";

/** React listens for a custom element's `ended` when it is given `onended`. */
type Listeners = { [Type in keyof PongGameEventMap as `on${Type}`]: (event: PongGameEventMap[Type]) => void };

export type PongGameProps = Omit<DetailedHTMLProps<HTMLAttributes<PongGame>, PongGame>, "style"> &
  Partial<Options & Listeners> & { style?: CSSProperties & { [variable: `--pong-${string}`]: string } };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "pong-game": PongGameProps;
    }
  }
}
