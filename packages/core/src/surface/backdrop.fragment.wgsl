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
  fragmentOutputs.color = color;
}
