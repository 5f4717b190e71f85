// Draws the volumes in every direction from the eye, as their in-scatter and their opacity. Lamps are left out, since
// they light the scene by themselves.

#import "../light.wgsl"
#import "../lookup/panorama.wgsl"

var panoramaOut: texture_storage_2d<rgba16float, write>;

// Each stretch is twice as long as the last, so these reach 16 km.
const FIRST_METERS = 0.5;
const STRETCHES = 16;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
  listVolume(thread, true, true);
  workgroupBarrier();

  let direction = panoramaDirection(vec2f(id.xy) / vec2f(textureDimensions(panoramaOut) - 1u));
  var stretch = Froxel(vec2f(0.0), direction, 0.0, FIRST_METERS, 0.0);
  var sum = vec4f(0.0);
  for (var i = 0; i < STRETCHES; i++) {
    let medium = withVolumes(Medium(), stretch);
    var added = medium.emitted;
    if (medium.opticalDepth > 0.0) {
      let center = direction * medium.center;
      added += daylightIn(medium, direction, farShadow(placeAt(center)).g, volumesOpticalDepthToKey(center), 1.0);
    }
    sum += vec4f(added * meanTransmittance(medium.opticalDepth) * exp(-sum.a), medium.opticalDepth);
    stretch.near = stretch.far;
    stretch.far *= 2.0;
  }
  textureStore(panoramaOut, id.xy, vec4f(min(sum.rgb, vec3f(LARGEST_HALF)), 1.0 - exp(-sum.a)));
}
