import { build } from "./lib/build.js";
import { fail } from "./lib/run.js";

const DEFAULT_PORT = 8080;
const port = Number(process.env.PORT?.trim() || DEFAULT_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  fail(`PORT must be a whole number from 0 to 65535, not "${process.env.PORT}".`);
}

await build();
const { serve } = await import("./lib/serve.js");
const { url } = await serve(port).catch((error) =>
  fail(`Cannot serve on port ${port} (${error.code}). Set PORT to another.`),
);
console.log(`\nPong is ready at ${url}  (Ctrl+C stops it)`);
