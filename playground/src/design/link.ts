import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { Opening } from "../session.ts";
import { designSchema, type Design } from "./design.ts";
import { openFirstLink } from "./firstLink.ts";

/** A link is "#2." and a design as JSON, deflated, in base64url. One of version 1 is JSON alone. */
const PREFIX = "#2.";
/** Chromium opens no address of over 2 MB. */
const MOST_CHARACTERS = 2_000_000;
const MOST_BYTES = 16_000_000;

export function linkTo(design: Design): string {
  const bytes = strToU8(JSON.stringify({ ...design, model: undefined }));
  const packed = btoa(strFromU8(deflateSync(bytes), true));
  if (bytes.length > MOST_BYTES || packed.length > MOST_CHARACTERS)
    throw new Error("This sky is too large for a link. Save its sky file instead.");
  const text = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}${PREFIX}${text}`;
}

export function openLink(hash: string): Opening {
  if (Number(/^#(\d+)\./.exec(hash)?.[1]) > 2) throw new Error("This link is from a newer playground.");
  try {
    if (!hash.startsWith(PREFIX)) return openFirstLink(JSON.parse(decodeURIComponent(hash.slice(1))));
    // A link that is pasted from a sentence may bring its end along.
    const text = /^[\w-]*/.exec(hash.slice(PREFIX.length))![0].replaceAll("-", "+").replaceAll("_", "/");
    const bytes = inflateSync(strToU8(atob(text), true), { out: new Uint8Array(MOST_BYTES) });
    return { design: v.parse(designSchema, JSON.parse(strFromU8(bytes))) };
  } catch (cause) {
    const place = v.isValiError(cause) ? v.getDotPath(cause.issues[0]) : null;
    throw new Error(place ? `This link has a bad "${place}".` : "This link is cut short or damaged.", { cause });
  }
}
