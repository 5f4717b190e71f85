// Backward path tracer for a uniform cloud in vacuum over a black ground, lit by a point sun.
// "slab": an endless horizontal layer. "ball": a sphere, seen along a ray that passes `offset`
// radii above its center. `tau` is the optical depth through the layer or the diameter.
// Each input line:  slab|ball tau albedo g alpha sun_elevation view_elevation view_azimuth offset samples
// Each output line: radiance (per unit solar irradiance) standard_error, and the fraction of the paths that scatter and leave upward
#include "sampling.h"

static int is_ball;
static double tau;

static inline double to_exit(Vec p, Vec d) {
  if (!is_ball) return d.y > 0 ? (tau - p.y) / d.y : d.y < 0 ? -p.y / d.y : INFINITY;
  double b = dot(p, d);
  return -b + sqrt(fmax(0, b * b - dot(p, p) + tau * tau / 4));
}

static Vec entry(Vec d, double offset) {
  if (!is_ball) return (Vec){0, d.y > 0 ? 0 : tau, 0};
  Vec up = along((Vec){0, 1, 0}, d, -d.y);
  return along(scale(up, offset * tau / 2 / length(up)), d, -tau / 2 * sqrt(1 - offset * offset));
}

int main(void) {
  char shape[8];
  double albedo, g, alpha, sun_elevation, elevation, azimuth, offset;
  int samples;
  while (scanf("%7s %lf %lf %lf %lf %lf %lf %lf %lf %d", shape, &tau, &albedo, &g, &alpha, &sun_elevation, &elevation, &azimuth, &offset, &samples) == 10) {
    is_ball = shape[0] == 'b';
    Vec sun = direction(sun_elevation, 0), view = direction(elevation, azimuth);
    double sum = 0, squares = 0, risen = 0;
    for (int s = 0; s < samples; s++) {
      Vec d = view, p = entry(view, offset);
      double total = 0, weight = 1, t;
      while ((t = -log(uniform())) < to_exit(p, d)) {
        p = along(p, d, t);
        weight *= albedo;
        double depth = to_exit(p, sun);
        if (depth < 30) total += weight * draine(dot(d, sun), g, alpha) * exp(-depth);
        d = around(d, sample_draine(g, alpha));
      }
      sum += total, squares += total * total, risen += d.y > 0 && d.y != view.y;
    }
    double mean = sum / samples;
    printf("%.6g %.3g %.4g\n", mean, sqrt(fmax(0, squares / samples - mean * mean) / samples), risen / samples);
  }
}
