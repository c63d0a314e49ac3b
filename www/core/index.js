// pong-wasm/core. Its types and their documentation are in types/core.d.ts.

export { opponents } from "./catalogue.js";
export { Game } from "./game.js";
export { init } from "./load.js";
export { Vision } from "./vision.js";
