// The playground as a visitor works it. A software GPU is slow, so it draws only the frames that a test asks for.
/* global film */
import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { PNG } from "pngjs";

/** A browser's software GPU needs a small sky. */
export const TINY = {
  atmosphere: { environmentSize: 32 },
  clouds: { resolutionScale: 0.25, steps: 32, panoramaWidth: 128, shadowSize: 64 },
  fog: { slices: 0 },
};

/** The clouds' noises replace their drafts after 16, and the image then takes some more. */
const SETTLING_FRAMES = 24;

/** A link as version 1 wrote it: a paused, tiny sky. */
export function firstLink(changes = {}, weather = {}, quality = TINY) {
  const link = {
    version: 1,
    scene: "sky",
    camera: { position: [0, 2, 0], heading: 10, pitch: 30 },
    light: { byClock: false, elevation: 38, azimuth: 125, hour: 11, day: 161, latitude: 46, longitude: 8 },
    quality: "tiny",
    weather: "",
    timeScale: 0,
    presets: JSON.stringify({ quality: { tiny: quality }, weather }, null, 1),
    ...changes,
  };
  return `#${encodeURIComponent(JSON.stringify(link))}`;
}

/** Runs in the page. It copies each frame of the scene's canvas, and holds the next back until one is owed. */
export function holdFrames() {
  localStorage.getItem("welkin resolution") ?? localStorage.setItem("welkin resolution", "0.1");
  window.film = { owed: 0, drawn: 0 };
  const { getCurrentTexture } = GPUCanvasContext.prototype;
  let isCopying = false;
  GPUCanvasContext.prototype.getCurrentTexture = function () {
    const { canvas } = this;
    if (!isCopying && canvas === document.querySelector("canvas")) {
      isCopying = true;
      queueMicrotask(() => {
        isCopying = false;
        film.last = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
        film.last.getContext("2d").drawImage(canvas, 0, 0);
        film.drawn++;
      });
    }
    return getCurrentTexture.call(this);
  };
  const { onSubmittedWorkDone } = GPUQueue.prototype;
  GPUQueue.prototype.onSubmittedWorkDone = async function () {
    await onSubmittedWorkDone.call(this);
    while (document.body.dataset.state === "ready" && film.drawn >= film.owed)
      await new Promise((go) => setTimeout(go, 10));
  };
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    return (window.device = await requestDevice.call(this, descriptor));
  };
}

/** The mean of the red, the green and the blue of a PNG, in a box that is given in fractions of it. */
export function meanColor(bytes, [left, top, right, bottom] = [0, 0, 1, 1]) {
  const { data, width, height } = PNG.sync.read(bytes);
  const sums = [0, 0, 0];
  let count = 0;
  for (let y = Math.floor(top * height); y < bottom * height; y++)
    for (let x = Math.floor(left * width); x < right * width; x++, count++)
      sums.forEach((_, channel) => (sums[channel] += data[4 * (y * width + x) + channel]));
  return sums.map((sum) => sum / count);
}

/** The mean difference of two PNGs of one size, in gray levels. */
export function difference(one, other) {
  const [a, b] = [one, other].map((bytes) => PNG.sync.read(bytes).data);
  expect(a.length).toBe(b.length);
  return a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / (0.75 * a.length);
}

export class Designer {
  static async open(site, address, width = 1200, height = 700) {
    const designer = Object.assign(new Designer(), { page: await site.open(address, width, height, holdFrames) });
    await designer.ready();
    return designer;
  }

  ready() {
    return this.page.waitForSelector("body[data-state=ready]");
  }

  /** Does something that builds a scene or opens an editor, and waits for that. */
  async loading(action) {
    const started = this.page.waitForSelector("body[data-state=loading]");
    await action();
    await started;
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  press(name) {
    return this.button(name).click();
  }

  async tab(name) {
    const button = this.page.getByRole("navigation").getByRole("button", { name });
    if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
  }

  field(label) {
    return this.page
      .getByRole("complementary")
      .getByLabel(label, { exact: true })
      .and(this.page.locator("input, select, textarea"));
  }

  async type(label, text) {
    await this.field(label).fill(String(text));
    await this.field(label).press("Enter");
  }

  choose(label, option) {
    return this.field(label).selectOption({ label: option });
  }

  /** From a point of an element, in fractions of it, by some pixels. */
  async drag(locator, [across, down], [x, y] = [0.5, 0.5]) {
    const box = await locator.boundingBox();
    const from = [box.x + x * box.width, box.y + y * box.height];
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(from[0] + across, from[1] + down, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Drops files, given by name, on an element. */
  drop(files, selector = "#view") {
    const entries = Object.entries(files).map(([name, data]) => [name, Buffer.from(data).toString("base64")]);
    return this.page.locator(selector).evaluate((target, entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, data] of entries)
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, entries);
  }

  /** Draws some frames, and returns the last as a PNG. */
  async picture(frames = 3) {
    await this.page.evaluate((frames) => (film.owed = film.drawn + frames), frames);
    await this.page.waitForFunction(() => film.drawn >= film.owed, null, { polling: 20 });
    return Buffer.from((await this.page.evaluate(() => film.last.toDataURL())).split(",")[1], "base64");
  }

  /** The same once every draft has given way, so that it does not depend on how many frames came before. */
  settledPicture() {
    return this.picture(SETTLING_FRAMES);
  }

  /** Lets frames run while something is done. */
  async running(action) {
    await this.page.evaluate(() => (film.owed = Infinity));
    return action().finally(() => this.page.evaluate(() => (film.owed = 0)));
  }

  /** Waits for the shaders that the last change asked for. */
  async compiled() {
    await this.picture(2);
    await this.page.waitForSelector("#status", { state: "hidden" });
  }

  async downloaded(button) {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFileSync(await (await download).path());
  }

  /** The link or the code. It leaves the Export panel open. */
  async copied(what) {
    await this.press("Export");
    await this.press(`Copy the ${what}`);
    return this.page.getByLabel(`The ${what}`, { exact: true }).inputValue();
  }

  /** The design that a link holds now. */
  async linked() {
    const { hash } = new URL(await this.copied("link"));
    return JSON.parse(inflateRawSync(Buffer.from(hash.slice("#2.".length), "base64url")));
  }

  async notice(pattern) {
    await this.page.locator("#notice", { hasText: pattern }).waitFor();
  }
}
