// Real fingers, and where the court is for them.

/** Real touches. Each call gives every finger that is down, by id. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, points = {}) => {
    const touchPoints = Object.entries(points).map(([id, point]) => ({ id: Number(id), ...point }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

/** From court units to the window. */
export async function court(page, near = "left") {
  const { x, y, width, height } = await page.locator(".court canvas").boundingBox();
  const turned = (across, down) => (near === "left" ? [down, 1 - across] : [1 - down, across]);
  return (courtX, courtY) => {
    const [across, down] = height > width ? turned(courtX / 640, courtY / 480) : [courtX / 640, courtY / 480];
    return { x: x + across * width, y: y + down * height };
  };
}

export const reaches = (page, side, y) =>
  page.until(([side, y]) => Math.abs(game.state.paddles[side].y - y) < 2, [side, y]);

/** Drops a file on the game. `padding` adds that many zeros to it. */
export const drop = (page, bytes, padding = 0) =>
  page.evaluate(
    ([bytes, padding]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes), new Uint8Array(padding)], "match.pong"));
      game.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [[...bytes], padding],
  );

export const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Holds the page's timers until `release()` is called in it, so that no test races one. */
export function holdTimers() {
  const real = setTimeout;
  const held = new Map();
  let last = 1e6;
  window.setTimeout = (callback, ...rest) =>
    /\/dist\//.test(new Error().stack) ? held.set(++last, callback) && last : real(callback, ...rest);
  const cancel = clearTimeout;
  window.clearTimeout = (timer) => held.delete(timer) || cancel(timer);
  window.release = () => {
    for (const [timer, callback] of held) if (held.delete(timer)) callback();
  };
}

/** In `power`, a bot plays the left side until that holds an item. */
export async function collectItem(page) {
  await page.evaluate(() => game.setBot("left", ({ landing }) => ({ target: landing?.y ?? 240, sprint: true })));
  await page.until(() => game.state.paddles.left.items[0]);
  await page.evaluate(() => game.setBot("left", null));
}

/** Runs in the page before its scripts. It gives `plug`, `lean` and `press`, for make-believe gamepads. */
export function installPads() {
  window.pads = [null, null, null, null];
  navigator.getGamepads = () => pads;
  window.plug = (index) => {
    pads[index] = {
      index,
      connected: true,
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    dispatchEvent(new Event("gamepadconnected"));
  };
  window.lean = (index, amount) => pads[index].axes.splice(1, 1, amount);
  window.press = async (index, ...buttons) => {
    for (const button of buttons) {
      for (const pressed of [true, false]) {
        pads[index].buttons[button].pressed = pressed;
        await frames_(2);
      }
    }
  };
}
