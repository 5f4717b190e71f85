import { defineConstants, defineStruct } from "@welkin/plugin";
import { MOST_ZONES, ZONE_TERMS_MEMBERS } from "@welkin/weather";

export const ZONE_LIMITS = defineConstants({ MOST_ZONES });

/** The layout of the weather's `ZoneTerms`, which its WGSL declares. */
export const zoneStruct = defineStruct("ZoneTerms", ZONE_TERMS_MEMBERS);

/** One deck's cover, precipitation, base and top in each zone. */
export const inZonesStruct = defineStruct("InZones", { own: `array<vec4f,${MOST_ZONES}>` });
