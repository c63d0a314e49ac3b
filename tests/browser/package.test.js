// The package as its users get it: from the tarball, in an empty project, with no Rust.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, createServer, preview } from "vite";
import { ROOT } from "../../tools/lib/run.js";
import { countPixels, server, visit } from "../support/browser.js";

const project = mkdtempSync(join(tmpdir(), "pong-consumer-"));
after(() => rmSync(project, { recursive: true }));
const run = (program, args, cwd = project) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const write = (name, text) => writeFileSync(join(project, name), text);

// Packed from a copy without its scripts: `prepare` would rebuild dist/ under the other tests.
const staging = join(project, "staging");
for (const path of ["package.json", "lib", "types", "dist", "LICENSE"])
  cpSync(join(ROOT, path), join(staging, path), { recursive: true });
run("npm", ["pkg", "delete", "scripts"], staging);
const tarball = join(staging, run("npm", ["pack", "--silent"], staging).trim());
write("package.json", '{ "type": "module" }');
run("npm", ["install", "--offline", tarball]);
for (const name of ["react", "react-dom", "scheduler", "@types"])
  symlinkSync(join(ROOT, "node_modules", name), join(project, "node_modules", name));

test("both entries import without a DOM, and the headless example plays a match", () => {
  for (const file of ["headless.js", "bot.js"]) cpSync(join(ROOT, "examples", file), join(project, file));
  assert.match(run("node", ["headless.js"]), /^left wins 9–\d after \d+ returns/);
  const names = 'console.log(Object.keys(await import("pong-wasm")), Object.keys(await import("pong-wasm/core")))';
  assert.equal(
    run("node", ["--input-type=module", "-e", names]).trim(),
    "[ 'PongGame' ] [ 'Game', 'Vision', 'init', 'opponents' ]",
  );
});

test("a consumer type-checks, and its mistakes do not", () => {
  write(
    "consumer.ts",
    `import "pong-wasm";
    import { Game, init, type Side } from "pong-wasm/core";
    await init();
    const y: number = Game.fromReplay(new Game({ left: "adaptive:3" }).replay()).seek(0).state().ball.y;
    const game = document.createElement("pong-game");
    game.addEventListener("point", ({ detail }) => detail.side satisfies Side | null);
    game.addEventListener("error", ({ detail }) => detail.message.length);
    game.setBot("left", (state) => ({ target: state.landing?.y ?? y }));
    // @ts-expect-error
    game.mode = "tennis";
    // @ts-expect-error
    new Game().input("top", {});`,
  );
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  assert.equal(run(tsc, ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "consumer.ts"]), "");
});

test("publint and attw find nothing wrong with the tarball", () => {
  const tool = (name, ...args) => run(join(ROOT, "node_modules/.bin", name), args);
  assert.match(tool("publint", "run", tarball, "--strict"), /All good/);
  assert.match(tool("attw", tarball, "--profile", "esm-only", "--no-definitely-typed"), /pong-wasm\/react/);
});

test("the manifest lists every attribute that the element observes", async () => {
  const installed = join(project, "node_modules/pong-wasm");
  const read = (file) => JSON.parse(readFileSync(join(installed, file), "utf8"));
  const element = read(read("package.json").customElements).modules[0].declarations.find(
    ({ tagName }) => tagName === "pong-game",
  );
  const { PongGame } = await import("pong-wasm");
  assert.deepEqual(element.attributes.map(({ name }) => name).sort(), PongGame.observedAttributes.toSorted());
  assert.ok(element.cssProperties.some(({ name }) => name === "--pong-accent"));
});

test("JSX knows the element's properties and events", () => {
  write(
    "consumer.tsx",
    `import type {} from "pong-wasm/react";
    export const good = <pong-game leftName="Ada" loop points={3} style={{ "--pong-net": "red" }} onended={({ detail }) => detail.score.left} />;
    // @ts-expect-error
    export const bad = <pong-game controls="some" />;`,
  );
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--jsx", "react-jsx", "consumer.tsx"];
  assert.equal(run(join(ROOT, "node_modules/.bin/tsc"), flags), "");
});

test("the builder's React form draws what was chosen", async (t) => {
  const builder = await visit(t, `${server.origin}/dist/builder.html?points=3`);
  await builder.getByLabel("Right name").fill('"><b>&amp;{x}');
  await builder.getByLabel("Accent", { exact: true }).fill("#00ff00");
  await builder.getByLabel("Form").selectOption("react");
  write("pasted.jsx", await builder.getByLabel("Code", { exact: true }).inputValue());
  write(
    "show.js",
    `import { createRoot } from "react-dom/client"; import { Pong } from "./pasted.jsx"; createRoot(document.querySelector("div")).render(Pong());`,
  );
  write("pasted.html", '<link rel="icon" href="data:,"><div></div><script type="module" src="show.js"></script>');
  const options = { root: project, configFile: false, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
  await build({ ...options, build: { rollupOptions: { input: join(project, "pasted.html") } } });
  const vite = await preview(options);
  t.after(() => vite.close());
  const page = await visit(t, `${vite.resolvedUrls.local[0]}pasted.html`, { ready: false });
  await page.getByText('you v "><b>&amp;{x}').waitFor();
  assert.deepEqual(await page.evaluate(() => [game.points, game.style.getPropertyValue("--pong-accent")]), [
    3,
    "#00ff00",
  ]);
});

test("the element runs inside React, under Vite's dev server and its build", async (t) => {
  write(
    "index.html",
    '<link rel="icon" href="data:,"><div id="app" style="width:500px"></div><script type="module" src="main.jsx"></script>',
  );
  write(
    "main.jsx",
    `import "pong-wasm";
    import React from "react";
    import { createRoot } from "react-dom/client";
    function App() {
      const [hits, setHits] = React.useState(0);
      return <><pong-game mode="arcade" left="linear" right="champion" speed={4} autoplay debug="inspector" onhit={() => setHits(hits + 1)} /><p>{hits} hits</p></>;
    }
    createRoot(document.querySelector("#app")).render(<React.StrictMode><App /></React.StrictMode>);`,
  );
  const options = {
    root: project,
    configFile: false,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
    preview: { host: "127.0.0.1", port: 0 },
  };
  const development = await (await createServer(options)).listen();
  t.after(() => development.close());
  await build(options);
  const production = await preview(options);
  t.after(() => production.close());
  for (const vite of [development, production]) {
    const page = await visit(t, vite.resolvedUrls.local[0], {
      ready: false,
      clock: "steady",
      noisy: /\[vite\]|React DevTools/,
    });
    await page.getByText("2 hits").waitFor();
    await page.getByRole("slider", { name: "Timeline" }).waitFor();
    await page.goto("about:blank");
  }
});

const KINDS = `<link rel="icon" href="data:,"><style>pong-game { width: 300px; float: left }</style>
  <pong-game left="linear" autoplay></pong-game>
  <pong-game controls="board" mode="arcade" position="ball: 60 240 300 450" right="linear"></pong-game>
  <pong-game src="final.pong" start="2" autoplay></pong-game>`;

test("a match, a board and a replay by src all run, in a Vite app and with no bundler", async (t) => {
  for (const path of ["public/final.pong", "final.pong"])
    cpSync(join(ROOT, "tests/fixtures/v1-arcade.pong"), join(project, path));
  write("kinds.html", `${KINDS}<script type="module">import "pong-wasm";</script>`);
  write("plain.html", `${KINDS}<script type="module" src="node_modules/pong-wasm/lib/element.js"></script>`);
  const options = { root: project, configFile: false, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
  await build({ ...options, build: { rollupOptions: { input: join(project, "kinds.html") } } });
  // The second only serves the project's files as they are.
  for (const [outDir, name] of [
    ["dist", "kinds.html"],
    [".", "plain.html"],
  ]) {
    const vite = await preview({ ...options, build: { outDir } });
    t.after(() => vite.close());
    const page = await visit(t, vite.resolvedUrls.local[0] + name);
    await page.until(() => {
      const [match, board, replay] = document.querySelectorAll("pong-game");
      return match.state?.tick > 200 && board.odds()?.chance === 0 && replay.currentTime > 3;
    });
    await page.getByRole("slider", { name: "Ball", exact: true }).waitFor();
  }
});

const example = (t, name, options) => visit(t, `${server.origin}/examples/${name}.html`, options);

test("the scoreboard example is themed, and follows the events", async (t) => {
  const page = await example(t, "scoreboard");
  await page.evaluate(() => Object.assign(game, { speed: 4, points: 1 }).play());
  await page.playOn();
  await page.getByText("0 : 1, and right wins").waitFor();
  assert.equal((await countPixels(page)).court, 0);
});

test("the bare core example draws, and obeys its keys", async (t) => {
  const page = await example(t, "bare-core", { ready: false, noisy: /willReadFrequently/ });
  const isLit = (y) => document.querySelector("canvas").getContext("2d").getImageData(4, y, 1, 1).data[2] === 255;
  await page.until(isLit, 240);
  await page.keyboard.down("ArrowDown");
  await page.until(isLit, 460);
});

for (const field of ["key", "keyCode", "which"]) {
  test(`the vision example holds a rally in a game that reads each event's ${field}`, async (t) => {
    const before = (page) =>
      page.route("**/squash.js", async (route) => {
        const source = await (await route.fetch()).text();
        const read = field === "key" ? "event.key" : `({ 38: "ArrowUp", 40: "ArrowDown" })[event.${field}]`;
        await route.fulfill({ body: source.replaceAll("event.key", read), contentType: "text/javascript" });
      });
    const page = await example(t, "vision", { ready: false, before });
    await page.until(() => document.querySelector("output").value === "4");
  });
}
