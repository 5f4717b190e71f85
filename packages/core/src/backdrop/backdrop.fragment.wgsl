#include<imageProcessingDeclaration>
#include<helperFunctions>
#include<imageProcessingFunctions>

uniform clearColor: vec3f;
uniform ditherAmplitude: f32;
varying screen: vec2f;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  var color = vec4f(welkinBackdrop(fragmentInputs.screen, uniforms.clearColor), 1.0);
#ifndef IMAGEPROCESSINGPOSTPROCESS
  color = applyImageProcessing(color);
  // A sky's gradients are slow enough to band in 8 bits.
  color += vec4f(vec3f(welkinDither(fragmentInputs.position.xy) * uniforms.ditherAmplitude), 0.0);
#endif
#if SCENE_MRT_COUNT > 0
  // Where the prepass has no normal SSAO can turn black, and where it has no motion TAA smears.
  var fragData: array<vec4f, SCENE_MRT_COUNT>;
  fragData[0] = color;
#if DEPTH_INDEX > 0
  // As far as Babylon's own background.
  fragData[DEPTH_INDEX] = vec4f(1e8, 0.0, 0.0, 1.0);
#endif
#if NORMAL_INDEX > 0
  fragData[NORMAL_INDEX] = vec4f(0.0, 0.0, -1.0, 1.0);
#endif
#if VELOCITY_INDEX > 0
  fragData[VELOCITY_INDEX] = vec4f(welkinBackdropMotion(fragmentInputs.screen), 0.0, 1.0);
#endif
#include<meshBlendTagFragmentOutput>[0..8]
#else
  fragmentOutputs.color = color;
#endif
}
