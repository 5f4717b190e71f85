// Fills each froxel with the light that it adds and its optical depth.
//
// Volumes and lamps are integrated along the froxel in closed form, with no jitter, so they need no history and
// leave no trail. Only the key light's shadows are sampled and accumulated. A workgroup first finds the volumes and
// lamps that touch its cluster.

#import "./lamps/lamps.wgsl"
#import "./light.wgsl"
#import "./outdoors.wgsl"
#import "./particles/glow.wgsl"
#import "./volumes/volumes.wgsl"

var mediumOut: texture_storage_3d<rgba16float, write>;

// Where the clouds let through less than this, geometry has no light left to shade.
const LEAST_LIT = 1e-4;

// The fraction of the key light that geometry and clouds let into a froxel, jittered by Roberts's R3 sequence.
fn keyVisibility(froxel: Froxel, cell: vec3u) -> f32 {
  let start = hashCell(cell, 0u);
  var sum = 0.0;
  for (var i = 0.0; i < grid.samples; i += 1.0) {
    let jitter = fract(start + (grid.jitterIndex + i) * vec3f(0.5497005, 0.6710436, 0.8191725));
    let offset = directionAtUv(froxel.uv + (jitter.xy - 0.5) / grid.size.xy) * mix(froxel.near, froxel.far, jitter.z);
    var lit = farShadow(placeAt(offset)).g;
    if (lit > LEAST_LIT) {
      lit *= geometryShadow(offset);
    }
    sum += lit;
  }
  let center = froxel.direction * froxelMeters(f32(cell.z) + 0.5);
  let previous = previousUv(center);
  if (grid.weight == 1.0 || !isOnScreen(previous)) {
    return sum / grid.samples;
  }
  let history = readFroxel(FROXEL_KEY, previous, sliceCoordinate(length(center + welkin.eyeMotion))).r;
  return mix(history, sum / grid.samples, grid.weight);
}

fn hazeIn(froxel: Froxel, meters: f32) -> Medium {
  let ends = vec2f(placeAt(froxel.direction * froxel.near).altitude, placeAt(froxel.direction * froxel.far).altitude);
  let opticalDepth = hazeOpticalDepthBetween(min(ends.x, ends.y), max(ends.x, ends.y), meters);
  return Medium(opticalDepth, opticalDepth * welkin.fog.albedo, vec3f(0.0), vec3f(0.0), 0.5 * (froxel.near + froxel.far));
}

@compute @workgroup_size(4, 4, 4)
fn main(
  @builtin(global_invocation_id) id: vec3u,
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) thread: u32,
) {
  let cells = vec3u(grid.size);
  let cluster = clusterAt(group, grid.size.xy);
  findVolumes(cluster, thread);
  findLamps(cluster, thread);
  workgroupBarrier();

  // A spare thread repeats an edge froxel, as a branch around all this would spill its mask from the scalar registers.
  let cell = min(id, cells - 1u);
  let froxel = froxelAt(cell, grid.size.xy);
  let outdoors = outdoorsIn(froxel, f32(cell.z));
  let medium = withVolumes(hazeIn(froxel, outdoors.x), froxel);
  var added = medium.emitted;
  // The lamps come first, while there are few other values to keep in registers.
  if (medium.opticalDepth > 0.0) {
    added += medium.scattering * lampLightIn(froxel, medium.opticalDepth / (froxel.far - froxel.near));
  }
  let center = froxel.direction * medium.center;
  let lit = keyVisibility(froxel, cell);
  let opticalDepthToKey = volumesOpticalDepthToKey(center);
  if (medium.opticalDepth > 0.0) {
    added += daylightIn(medium, froxel.direction, lit, opticalDepthToKey, outdoors.y) + medium.scattering * glowIn(froxel);
  }
  let fog = vec4f(added * meanTransmittance(medium.opticalDepth), medium.opticalDepth);
  textureStore(mediumOut, cell, clamp(fog, vec4f(0.0), vec4f(LARGEST_HALF)));
  let within = (medium.center - froxel.near) / (froxel.far - froxel.near);
  textureStore(mediumOut, cell + vec3u(0u, 0u, cells.z), roundedToHalf(saturate(vec4f(lit, exp(-opticalDepthToKey), within, 0.0))));
}
