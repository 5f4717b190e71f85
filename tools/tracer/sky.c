// Backward path tracer for one wavelength of a spherical atmosphere: all scattering orders,
// Lambertian ground, point sun, no polarization or refraction. Lengths in km.
// Arguments: the Medium's fields in order.
// Each input line:  altitude sun_elevation view_elevation view_azimuth max_distance samples
// Each output line: radiance (per unit solar irradiance) standard_error transmittance
#include <stdlib.h>
#include "sampling.h"

static struct {
  double ground, top, rayleigh, rayleigh_height, mie_scattering, mie_extinction, mie_height, g, ozone, ozone_center,
      ozone_half_width, albedo;
} m;
typedef struct { double rayleigh, mie, extinction; } Air;

static inline Air air_at(double r) {
  double h = fmax(r - m.ground, 0), molecules = m.rayleigh * exp(-h / m.rayleigh_height), aerosol = exp(-h / m.mie_height);
  double ozone = m.ozone * fmax(0, 1 - fabs(h - m.ozone_center) / m.ozone_half_width);
  return (Air){molecules, aerosol * m.mie_scattering, molecules + aerosol * m.mie_extinction + ozone};
}
static inline double to_top(double r, double mu) { return -r * mu + sqrt(fmax(0, r * r * (mu * mu - 1) + m.top * m.top)); }
static inline double to_ground(double r, double mu) {
  double d = r * r * (mu * mu - 1) + m.ground * m.ground;
  return mu < 0 && d >= 0 ? fmax(0, -r * mu - sqrt(d)) : -1;
}

enum { ROWS = 256, COLUMNS = 512, STEPS = 8192 };
static float optical_depth[ROWS][COLUMNS];
static double shell_chord;

static void tabulate_optical_depth(void) {
  shell_chord = sqrt(m.top * m.top - m.ground * m.ground);
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLUMNS; j++) {
      double rho = shell_chord * i / (ROWS - 1), r = hypot(rho, m.ground), nearest = m.top - r;
      double d = nearest + (rho + shell_chord - nearest) * j / (COLUMNS - 1), sum = 0;
      double mu = d > 1e-9 ? (shell_chord * shell_chord - rho * rho - d * d) / (2 * r * d) : 1;
      for (int k = 0; k < 256; k++) {
        double u = (k + 0.5) / 256, t = d * u * u;
        sum += air_at(sqrt(r * r + t * t + 2 * r * t * mu)).extinction * 2 * u * d / 256;
      }
      optical_depth[i][j] = sum;
    }
}

static double sunlight(Vec p, Vec sun) {
  double r = length(p), mu = dot(p, sun) / r;
  r = fmin(fmax(r, m.ground), m.top);
  if (to_ground(r, mu) >= 0) return 0;
  double rho = sqrt(r * r - m.ground * m.ground), nearest = m.top - r;
  double y = fmin(rho / shell_chord * (ROWS - 1), ROWS - 1.0001);
  double x = fmin(fmax((to_top(r, mu) - nearest) / (rho + shell_chord - nearest), 0) * (COLUMNS - 1), COLUMNS - 1.0001);
  int i = y, j = x;
  y -= i, x -= j;
  return exp(-((1 - y) * ((1 - x) * optical_depth[i][j] + x * optical_depth[i][j + 1]) +
               y * ((1 - x) * optical_depth[i + 1][j] + x * optical_depth[i + 1][j + 1])));
}

static double scattered_sun(Air a, Vec p, Vec d, Vec sun) {
  double c = dot(d, sun);
  return (a.rayleigh * rayleigh(c) + a.mie * cornette_shanks(c, m.g)) * sunlight(p, sun);
}
static double reflected_sun(Vec p, Vec sun) { return m.albedo / M_PI * fmax(0, dot(p, sun) / length(p)) * sunlight(p, sun); }
static Vec scatter(Air a, Vec d) { return around(d, sample_cornette_shanks(uniform() * (a.rayleigh + a.mie) < a.rayleigh ? 0 : m.g)); }
static Vec bounce(Vec p) { return around(scale(p, 1 / length(p)), sqrt(uniform())); }

// One sample of the radiance arriving at `p` from `d`, the sun's own disc left out (delta tracking).
static double incoming(Vec p, Vec d, Vec sun) {
  double total = 0, weight = 1;
  while (weight > 0) {
    double r = length(p), mu = dot(p, d) / r, ground = to_ground(r, mu), end = ground >= 0 ? ground : to_top(r, mu);
    double lowest = mu >= 0 ? r : fmax(m.ground, r * sqrt(fmax(0, 1 - mu * mu)));
    double majorant = air_at(lowest).extinction + m.ozone + 1e-12, t = 0;
    Air a = {0};
    while ((t -= log(uniform()) / majorant) < end) {
      a = air_at(length(along(p, d, t)));
      if (uniform() * majorant < a.extinction) break;
    }
    if (t < end) {
      p = along(p, d, t);
      total += weight * scattered_sun(a, p, d, sun) / a.extinction;
      weight *= (a.rayleigh + a.mie) / a.extinction;
      d = scatter(a, d);
    } else if (ground >= 0) {
      p = along(p, d, ground);
      total += weight * reflected_sun(p, sun);
      weight *= m.albedo;
      d = bounce(p);
    } else break;
    if (weight < 0.05) weight = uniform() * 0.1 < weight ? 0.1 : 0;
  }
  return total;
}

// First order by quadrature along the view ray; higher orders sampled from that same quadrature.
static void trace(double altitude, Vec sun, Vec d, double max_distance, int samples) {
  static double cumulative[STEPS], distance[STEPS];
  Vec p = {0, m.ground + altitude, 0};
  if (p.y > m.top) {
    double gap = p.y * p.y * (d.y * d.y - 1) + m.top * m.top;
    if (gap <= 0 || d.y >= 0) { puts("0 0 1"); return; }
    p = along(p, d, -p.y * d.y - sqrt(gap) + 1e-9);
  }
  double r = length(p), mu = dot(p, d) / r, ground = to_ground(r, mu), end = ground >= 0 ? ground : to_top(r, mu);
  if (max_distance > 0 && max_distance < end) end = max_distance, ground = -1;
  double dt = end / STEPS, transmittance = 1, first = 0, scattered = 0;
  for (int k = 0; k < STEPS; k++) {
    Vec q = along(p, d, distance[k] = (k + 0.5) * dt);
    Air a = air_at(length(q));
    double half = exp(-a.extinction * dt / 2);
    first += transmittance * half * scattered_sun(a, q, d, sun) * dt;
    cumulative[k] = scattered += transmittance * half * (a.rayleigh + a.mie) * dt;
    transmittance *= half * half;
  }
  Vec hit = along(p, d, end);
  if (ground >= 0) first += transmittance * reflected_sun(hit, sun);
  double sum = 0, squares = 0;
  for (int s = 0, k = 0; s < samples; s++) {
    while (k < STEPS - 1 && cumulative[k] < scattered * (s + 0.5) / samples) k++;
    Vec q = along(p, d, distance[k]);
    double v = scattered * incoming(q, scatter(air_at(length(q)), d), sun);
    if (ground >= 0) v += transmittance * m.albedo * incoming(hit, bounce(hit), sun);
    sum += v, squares += v * v;
  }
  double mean = sum / samples;
  printf("%.6g %.3g %.6g\n", first + mean, sqrt(fmax(0, squares / samples - mean * mean) / samples), transmittance);
}

int main(int argc, char **argv) {
  if (argc != 13) return fputs("expected the medium's 12 numbers\n", stderr), 2;
  for (int i = 0; i < 12; i++) ((double *)&m)[i] = atof(argv[i + 1]);
  tabulate_optical_depth();
  double altitude, sun, elevation, azimuth, max_distance;
  int samples;
  while (scanf("%lf %lf %lf %lf %lf %d", &altitude, &sun, &elevation, &azimuth, &max_distance, &samples) == 6)
    trace(altitude, direction(sun, 0), direction(elevation, azimuth), max_distance, samples);
}
