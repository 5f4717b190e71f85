// The shelf cloud: a storm's cold outflow lifts the stable air before it into a low wedge with tiers. The numbers are tuned by eye.

#import "./column.wgsl"
#import "./terms.wgsl"

// Its nose: the meters outside the gust front, and over the layer's base.
const SHELF_NOSE_METERS = vec2f(1900.0, 90.0);
// The slopes at which its face and its underside rise toward the storm, and the height at which they have joined it.
const SHELF_SLOPES = vec2f(0.65, 0.17);
const SHELF_TOP_METERS = 1900.0;
// How far a tier stands out, and how high it is.
const TIER_METERS = vec2f(80.0, 300.0);
// In tiers, for each standard deviation of the bases' noise.
const TIER_BEND = 0.1;
// What it loses on every side as its strength falls to 0.
const SHELF_LOSS_METERS = 1500.0;

// `front` is the meters outside the gust front, and `height` those over the layer's base.
fn shelfDistance(column: Column, front: f32, height: f32) -> f32 {
  let behind = SHELF_NOSE_METERS.x - front;
  let over = height - SHELF_NOSE_METERS.y;
  let tiers = TIER_METERS.x * sin(6.2831853 * (height / TIER_METERS.y + TIER_BEND * column.field.a));
  let wedge = max(over - SHELF_SLOPES.x * behind + tiers, SHELF_SLOPES.y * behind - over);
  return max(wedge, height - SHELF_TOP_METERS) + SHELF_LOSS_METERS * squared(1.0 - column.shelf);
}
