// One froxel as a segment of a ray, and the cluster of froxels that a workgroup covers.

#import "./lookup/froxelLayout.wgsl"
#import { gridStruct } from "./gridStruct.ts"

var<uniform> grid: FroxelGrid;

const CLUSTER_SIDE = 4.0;

struct Froxel {
  uv: vec2f,
  direction: vec3f,
  near: f32,
  far: f32,
  // Radians across.
  angle: f32,
}

// A cone between two distances.
struct Cluster {
  axis: vec3f,
  cosine: f32,
  sine: f32,
  near: f32,
  far: f32,
}

fn froxelAt(cell: vec3u, size: vec2f) -> Froxel {
  let uv = (vec2f(cell.xy) + 0.5) / size;
  let angle = radiansPerRow(size.y);
  return Froxel(uv, directionAtUv(uv), froxelMeters(f32(cell.z)), froxelMeters(f32(cell.z) + 1.0), angle);
}

fn clusterAt(group: vec3u, size: vec2f) -> Cluster {
  let first = vec3f(group) * CLUSTER_SIDE;
  let axis = directionAtUv((first.xy + 0.5 * CLUSTER_SIDE) / size);
  // Off the view's axis a froxel subtends less, so this is on the safe side.
  let sine = min(length(vec2f(length(welkin.skyFromScreen[0]), length(welkin.skyFromScreen[1])) * CLUSTER_SIDE / size), 1.0);
  return Cluster(axis, sqrt(1.0 - sine * sine), sine, froxelMeters(first.z), froxelMeters(first.z + CLUSTER_SIDE));
}

// `sphere` is a center, from the eye, and a radius.
fn touches(cluster: Cluster, sphere: vec4f) -> bool {
  let meters = length(sphere.xyz);
  let along = dot(sphere.xyz, cluster.axis);
  let outside = length(sphere.xyz - along * cluster.axis) * cluster.cosine - along * cluster.sine;
  return outside < sphere.w && meters - sphere.w < cluster.far && meters + sphere.w > cluster.near;
}

// Whether a sphere can cast its shadow on the cluster.
fn shades(cluster: Cluster, sphere: vec4f) -> bool {
  let radius = 0.5 * (cluster.far - cluster.near) + 1.5 * cluster.far * cluster.sine;
  let offset = sphere.xyz - 0.5 * (cluster.near + cluster.far) * cluster.axis;
  return length(offset - max(dot(offset, welkin.keyDirection), 0.0) * welkin.keyDirection) < radius + sphere.w;
}
