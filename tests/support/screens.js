/** Takes a game with `points=1` through every screen, calling `look` with the name of each. */
export async function tourScreens(page, look) {
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();
  const press = (name) => button(name).click();
  await look("start");
  const pages = [
    ["modes", "Modes", "Back"],
    ["help", "Help", "Done"],
  ];
  if (await button("Today's challenge").count())
    pages.push(["ladder", /^Ladder/, "Back"], ["challenge", "Today's challenge", "Back"]);
  for (const [screen, name, back] of pages) {
    await press(name);
    await look(screen);
    await press(back);
  }
  await press("Settings");
  await look("settings");
  await press("Change keys");
  await look("keys");
  await press("Done");
  await press("Done");
  await tourMatch(page, look);
}

/** The screens of one match, from the start menu. */
export async function tourMatch(page, look) {
  const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
  await page.evaluate(() => Object.assign(game, { speed: 4 }));
  await press("Play");
  await page.waitForFunction(() => game.state.tick > 190 && Object.assign(game, { speed: 0.1 }));
  await look("play");
  await press("Pause");
  await look("paused");
  await press("Quit");
  await look("confirm");
  await page.evaluate(() => Object.assign(game, { speed: 4 }));
  await press("Keep playing");
  await page.waitForFunction(() => game.state.phase === "over");
  await page.evaluate(() => Object.assign(game, { speed: 1 }));
  await look("over");
  await press("Inspect");
  await page.getByRole("slider", { name: "Timeline" }).waitFor();
  await press("−1 tick");
  // The driver scrolls about while it waits for a button.
  await page.evaluate(() => scrollTo(0, 0));
  await look("inspector");
}
