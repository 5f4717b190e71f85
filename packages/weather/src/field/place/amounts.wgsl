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

// The logistic distribution is closest to a standard normal at this scale. `npm run fit -- quantile` checks it.
const LOGISTIC_SCALE = 0.587;
// This keeps the threshold finite at a cover of 0 and of 1, and so far out that no noise crosses it.
const LEAST_COVER = 1e-11;

// Sets the threshold to the value that a standard normal exceeds as often as the cover says.
fn withThreshold(given: Amounts) -> Amounts {
  var amounts = given;
  amounts.threshold = LOGISTIC_SCALE * log(max(1.0 - given.cover, LEAST_COVER) / max(given.cover, LEAST_COVER));
  return amounts;
}

// The inverse: how often a standard normal exceeds a threshold.
fn coverAbove(threshold: f32) -> f32 {
  return 1.0 / (1.0 + exp(min(threshold / LOGISTIC_SCALE, 80.0)));
}
