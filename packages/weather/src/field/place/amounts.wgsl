// A layer's amounts at a place. They start as the layer's own, and fronts, its map and regions are laid over them in turn.

struct Amounts {
  cover: f32,
  // The field's value at a cloud's outline, which follows from the cover.
  threshold: f32,
  precipitation: f32,
  // Meters above sea level.
  base: f32,
  top: f32,
  // To the weather's focus, or to the core of a region that has the layer.
  fromFocus: f32,
  // The meters outside all that has the layer, and negative within.
  outside: f32,
  // The meters within which the cover cannot change much.
  stride: f32,
}

// Further than anything is, for the last three.
const UNBOUNDED_METERS = 1e7;

// Tukey's lambda distribution is closest to a standard normal with this lambda and scale. `npm run fit -- quantile`
// checks them.
const TUKEY = vec2f(0.14, 4.91);
// Its quantiles grow by up to this fraction in the last few percent of cover, so that no noise crosses them at 0 and 1.
const END_STRETCH = 2.0;
const END_STRETCH_POWER = 40.0;

// Sets the threshold to the value that a standard normal exceeds as often as the cover says.
fn withThreshold(given: Amounts) -> Amounts {
  var amounts = given;
  // A power of zero is not defined.
  let parts = max(vec3f(1.0 - given.cover, given.cover, abs(2.0 * given.cover - 1.0)), vec3f(1e-30));
  let powers = pow(parts, vec3f(TUKEY.xx, END_STRETCH_POWER));
  amounts.threshold = TUKEY.y * (powers.x - powers.y) * (1.0 + END_STRETCH * powers.z);
  return amounts;
}
