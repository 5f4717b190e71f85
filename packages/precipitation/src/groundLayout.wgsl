// The ground map reaches without end. Along each axis, half of its texels lie within this distance of its center.
const GROUND_HALF_METERS = 6000.0;

// From meters east and north of the center, to 0 to 1.
fn groundCoordinates(meters: vec2f) -> vec2f {
  return 0.5 + 0.5 * meters / (abs(meters) + GROUND_HALF_METERS);
}

fn groundMeters(coordinates: vec2f) -> vec2f {
  let signed = 2.0 * coordinates - 1.0;
  return GROUND_HALF_METERS * signed / max(1.0 - abs(signed), vec2f(0.005));
}
