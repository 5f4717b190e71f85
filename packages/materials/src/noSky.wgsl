// What `#include<welkin>` gives in a scene with no sky, so that the material still draws.

fn applyAerialPerspective(color: vec3f, worldPosition: vec3f) -> vec3f { return color; }
fn applyLightShafts(color: vec3f, worldPosition: vec3f) -> vec3f { return color; }
fn applyClouds(color: vec3f, worldPosition: vec3f) -> vec3f { return color; }
fn applyFog(color: vec3f, worldPosition: vec3f) -> vec3f { return color; }
fn applyAtmosphere(color: vec3f, worldPosition: vec3f) -> vec3f { return color; }
fn welkinAttenuate(color: vec3f, worldPosition: vec3f) -> vec3f { return color; }
fn sunVisibility(worldPosition: vec3f) -> vec3f { return vec3f(1.0); }
fn welkinKeyLight() -> vec3f { return vec3f(1.0); }
fn welkinKeyDirection() -> vec3f { return vec3f(0.0, 1.0, 0.0); }
fn welkinAmbientLight(worldPosition: vec3f, worldNormal: vec3f) -> vec3f { return vec3f(0.0); }
fn skyRadiance(worldDirection: vec3f) -> vec3f { return vec3f(0.0); }
fn waterWind(worldPosition: vec3f) -> vec4f { return vec4f(0.0, 1.0, 0.0, 0.1); }

fn applySurfaceWeather(albedo: vec3f, roughness: f32, worldPosition: vec3f, worldNormal: vec3f) -> WelkinSurface {
  var dry: WelkinSurface;
  dry.albedo = albedo;
  dry.roughness = roughness;
  return dry;
}
