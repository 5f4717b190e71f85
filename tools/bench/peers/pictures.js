import { PNG } from "pngjs";
import { Picture } from "../../headless/picture.ts";

export const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of the pictures in some data URLs. */
export function decode(...urls) {
  const images = urls.map((url) => PNG.sync.read(Buffer.from(url.split(",")[1], "base64")));
  const picture = new Picture(images[0].width, images[0].height);
  for (const { data } of images) {
    picture.rgb.forEach((sum, i) => (picture.rgb[i] = sum + data[i + Math.floor(i / 3)] / 255 / images.length));
  }
  return picture;
}

/** The mean luma, from 0 to 255. */
export const brightnessOf = (picture) => average(picture.grays());

/** The root mean square difference of luma, as a fraction of the reference's brightness, which exposure leaves alone. */
export function errorOf(picture, reference) {
  const wanted = reference.grays();
  return Math.sqrt(average(picture.grays().map((gray, i) => (gray - wanted[i]) ** 2))) / average(wanted);
}
