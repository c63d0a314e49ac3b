import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { build } from "./lib/build.js";
import { fail } from "./lib/run.js";

const DEFAULT_PORT = 8080;
const USAGE = "Usage: npm start -- [--lan] [--cert FILE --key FILE]";

const port = Number(process.env.PORT?.trim() || DEFAULT_PORT);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  fail(`PORT must be a whole number from 0 to 65535, not "${process.env.PORT}".`);
}

function readOptions() {
  try {
    const { lan, cert, key } = parseArgs({
      options: { lan: { type: "boolean" }, cert: { type: "string" }, key: { type: "string" } },
    }).values;
    if (Boolean(cert) !== Boolean(key)) throw new Error("--cert and --key go together.");
    const tls = cert && key ? { cert: readFileSync(cert), key: readFileSync(key) } : undefined;
    return { host: lan ? "0.0.0.0" : undefined, tls };
  } catch (error) {
    return fail(`${Object(error).message}\n${USAGE}`);
  }
}
const options = readOptions();

await build();
const { serve } = await import("./lib/serve.js");
const { url } = await serve(port, options).catch((error) =>
  fail(`Cannot serve on port ${port} (${error.message}). If it is in use, set PORT to another.`),
);
console.log(`\nPong is ready at ${url}  (Ctrl+C stops it)`);

if (options.host) {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  for (const { address } of addresses.filter(({ family, internal }) => family === "IPv4" && !internal)) {
    console.log(`Other devices can open ${url.replace("127.0.0.1", address)}`);
  }
  if (!options.tls) console.log("There, Play a friend needs https. docs/online.md says how.");
}
