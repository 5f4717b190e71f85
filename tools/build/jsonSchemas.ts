// The JSON Schemas of the stored formats, made from the checks that read them. The rules between fields have no JSON form.

import { toJsonSchema } from "@valibot/to-json-schema";
import { atmosphereSchema } from "@welkin/atmosphere";
import { cloudsSchema } from "@welkin/clouds";
import { savedSkySchema } from "@welkin/core";
import { fogSchema } from "@welkin/fog";
import { lightningSchema } from "@welkin/lightning";
import { precipitationSchema } from "@welkin/precipitation";
import { genusSchema, group, qualitySchema, spellChoiceSchema, weatherSchema, type Schema } from "@welkin/settings";
import * as v from "valibot";

const converted = (schema: Schema<unknown>): object =>
  toJsonSchema(schema, { errorMode: "ignore", typeMode: "output" });

/** Every field of a preset may be left out, so nothing is required. */
function presetsOf(schema: Schema<unknown>): object {
  const text = JSON.stringify(converted(schema), (key, value: unknown) =>
    key === "required" || key === "$schema" ? undefined : value,
  );
  return { type: "object", additionalProperties: JSON.parse(text) as object };
}

/** Any of them may be missing, and a user's own may stand beside them. */
const plugins = v.looseObject({
  atmosphere: v.optional(atmosphereSchema),
  clouds: v.optional(cloudsSchema),
  fog: v.optional(fogSchema),
  precipitation: v.optional(precipitationSchema),
  lightning: v.optional(lightningSchema),
});

export const JSON_SCHEMAS = {
  presets: {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Welkin presets",
    type: "object",
    properties: {
      $schema: { type: "string" },
      version: { const: 1 },
      quality: presetsOf(qualitySchema),
      weather: presetsOf(weatherSchema),
      genera: presetsOf(genusSchema),
      climates: presetsOf(
        group({ spells: v.record(v.string(), spellChoiceSchema(v.union([v.string(), weatherSchema]))) }),
      ),
    },
    additionalProperties: false,
  },
  sky: { title: "A saved Welkin sky", ...converted(savedSkySchema(plugins)) },
};
