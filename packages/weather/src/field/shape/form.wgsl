// A voxel cloud whose grid holds the signed distance to a smooth form. Cumulus's billows and erosion make a cloud of that.
// The numbers are tuned by eye.

#import "./body.wgsl"
#import "./density.wgsl"
#import "./erosion.wgsl"
#import "./seam.wgsl"
#import "./terms.wgsl"
#import "./voxels.wgsl"

// `FormFit`, in `formFit.ts`, works them out, and says what each is.
struct FormTerms {
  sides: vec3f,
  scale: f32,
  up: vec3f,
  room: f32,
  peak: f32,
  reach: f32,
  billowing: f32,
}

// The form's slope is taken over this height, so a side softens some way above the base.
const SLOPE_METERS = 150.0;
// A surface softens, and then flattens, over these ranges of the sine by which it faces down.
const SOFTENING_SINES = vec2f(-0.05, 0.95);
const FLATTENING_SINES = vec2f(0.5, 0.95);
// It softens too over this range of the billows' reach outside the form, where scraps are evaporating.
const EVAPORATING_REACH = vec2f(0.2, 1.3);
// Billows meet more resistance the further they stand out, or their tips would break off as crumbs. At their reach the
// distance counts this much more.
const RESISTANCE = 0.8;
// The fraction of the billows' relief that a level base keeps. Cumulus condenses at one level.
const FLAT_BASE_RELIEF = 0.2;
// How many times faster the density rises from a level base than from a soft side.
const FLAT_BASE_SHARPNESS = 3.0;
// The detail is torn everywhere as in cloud this firm. The firmness changes so fast around an edge that it would comb it.
const TEAR_FIRMNESS = 0.8;
// The surface moves out by this fraction of its rim, so that a soft part looks no thinner than its form.
const RIM_OUTSET = 0.25;
// The fraction of the signed distance that is surely clear.
const FORM_STRIDE = 0.5;
// A stride may go this fraction of the way into the billows' reach, which hardly any fills.
const REACH_STRIDE = 0.2;

// The most meters by which the billows and the detail push a form's surface out: the root of a quadratic, for the resistance.
fn formReach(layer: LayerTerms) -> f32 {
  let push = reliefReach(layer) + DETAIL_REACH_OUT * DETAIL_RELIEF_METERS * layer.erosion + rimOf(layer, 1.0, 0.0);
  return 2.0 * push / (1.0 + sqrt(1.0 + 4.0 * RESISTANCE * push / reliefReach(layer)));
}

// The meters around a form that its grid has to hold.
fn formRoom(layer: LayerTerms) -> f32 {
  return formReach(layer) + SLOPE_METERS;
}

// It is never more than the room.
fn formDistance(grid: VoxelGrid, form: FormTerms, local: vec3f) -> f32 {
  return form.room * (1.0 - form.peak * readVoxel(grid, local).r);
}

// `local` runs from -0.5 to 0.5 across the cube. The result is in the field's lengths.
fn formShape(layer: LayerTerms, grid: VoxelGrid, form: FormTerms, local: vec3f, detail: f32) -> Shape {
  let toForm = formDistance(grid, form, local);
  if (toForm >= form.reach) {
    return Shape(toForm, CLEAR_RIM_METERS, 0.0, toForm - (1.0 - REACH_STRIDE) * form.reach, 1.0, 0.0);
  }
  // Near a base, one of the two may lie past the room or past the middle of the form, and tell of too little slope.
  let above = formDistance(grid, form, local + SLOPE_METERS * form.up);
  let below = formDistance(grid, form, local - SLOPE_METERS * form.up);
  let facingDown = max(toForm - above, below - toForm) / SLOPE_METERS;
  let standing = max(toForm, 0.0) / reliefReach(layer);
  let firmness = 1.0 - form.billowing * max(rampOver(SOFTENING_SINES, facingDown), rampOver(EVAPORATING_REACH, standing));
  let flatness = rampOver(FLATTENING_SINES, facingDown);

  let rising = local * form.sides - vec3f(0.0, layer.drift.y, 0.0);
  let relief = reliefAt(layer, rising, 0.0, 0.0, NO_SEAM);
  let billow = form.billowing * mix(1.0, FLAT_BASE_RELIEF, flatness) * relief.meters;
  let rim = rimOf(layer, firmness, 0.0) / mix(1.0, FLAT_BASE_SHARPNESS, flatness);
  let toBody = toForm * (1.0 + RESISTANCE * standing) - billow - RIM_OUTSET * rim;
  let stride = FORM_STRIDE * toBody / (1.0 + 2.0 * RESISTANCE * standing);
  let body = Shape(toBody, rim, bulgeOf(layer, billow), stride, 1.0, 0.0);
  return eroded(layer, body, rising + tearOf(relief.swirl, TEAR_FIRMNESS), firmness, 0.0, detail, NO_SEAM);
}
