// All of one kind of cloud along a ray, as if it were a sheet at its mean distance.
struct Segment {
  meters: f32,
  opacity: f32,
  radiance: vec3f,
}
