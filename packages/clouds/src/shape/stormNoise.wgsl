// The map of the weather's storm cells.
//   r: close to a standard normal, as in the field    g: the nearest cell's anvil, on the same scale    b: rain

#import "./planeNoise.wgsl"
#import { cellStruct } from "./cellStruct.ts"
#import { SHAPE_CONSTANTS } from "./constants.ts"

var<uniform> stormCells: array<StormCell, CELLS_ACROSS * CELLS_ACROSS>;
var noiseOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = (vec2f(id.xy) + 0.5) / vec2f(textureDimensions(noiseOut));
  let warp = vec2f(gradientNoise2(point, vec2f(13.0), 50u), gradientNoise2(point, vec2f(14.0), 51u));
  let warped = (point + 0.006 * warp) * CELLS_ACROSS;
  var highest = -2.0;
  var anvils = vec2f(0.0);
  var rain = 0.0;
  for (var y = -2.0; y <= 2.0; y += 1.0) {
    for (var x = -2.0; x <= 2.0; x += 1.0) {
      let square = floor(warped) + vec2f(x, y);
      let site = square - CELLS_ACROSS * floor((square + 0.5) / CELLS_ACROSS);
      let cell = stormCells[i32(site.x + CELLS_ACROSS * site.y)];
      let offset = square + cell.place - warped;
      let height = moundHeight(cell.tower, offset);
      highest = max(highest, height);
      // Blended widely where two mounds meet, or an anvil would end in a cliff. A cell two squares off has no weight.
      anvils += pow(max(height + 1.5, 1e-3), 6.0) * vec2f(moundHeight(cell.anvil, vec2f(0.0)), 1.0);
      rain = max(rain, cell.rain * (1.0 - smoothstep(0.01, 0.08, dot(offset, offset))));
    }
  }
  textureStore(noiseOut, id.xy, vec4f(standardMound(highest), standardMound(anvils.x / anvils.y), rain, 0.0));
}
