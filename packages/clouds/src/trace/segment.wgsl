// All of one kind of cloud along a ray, as if it had no depth and stood at its mean distance.
struct Segment {
  meters: f32,
  opacity: f32,
}
