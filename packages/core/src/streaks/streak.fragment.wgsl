#include<imageProcessingDeclaration>
#include<helperFunctions>
#include<imageProcessingFunctions>

varying color: vec4f;
varying place: vec3f;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let place = fragmentInputs.place;
  let fromAxis = length(vec2f(max(abs(place.x) - place.z, 0.0), place.y));
  var color = welkinProfile(fragmentInputs.color, fromAxis);
#ifndef IMAGEPROCESSINGPOSTPROCESS
  color = applyImageProcessing(color);
#endif
  fragmentOutputs.color = color;
}
