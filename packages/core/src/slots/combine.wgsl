// How the answers of two plugins that fill one slot become one.

// The mean transmittance to the points along a stretch of even medium.
fn reachOf(opticalDepth: vec3f) -> vec3f {
  return vec3f(meanTransmittance(opticalDepth.r), meanTransmittance(opticalDepth.g), meanTransmittance(opticalDepth.b));
}

// Two media in the same space, each of which dims the other's in-scatter. It is exact where both are even.
fn mingled(first: Transfer, second: Transfer) -> Transfer {
  let firstDepth = -log(max(first.transmittance, vec3f(1e-20)));
  let secondDepth = -log(max(second.transmittance, vec3f(1e-20)));
  let sources = first.inScatter / reachOf(firstDepth) + second.inScatter / reachOf(secondDepth);
  return Transfer(first.transmittance * second.transmittance, sources * reachOf(firstDepth + secondDepth));
}

fn behind(far: Transfer, near: Transfer) -> Transfer {
  return inFrontOf(near, far);
}

// The two overlap at random, and the fuller one gives the heights.
fn overlapped(first: Ceiling, second: Ceiling) -> Ceiling {
  var both = first;
  if (second.cover > first.cover) {
    both = second;
  }
  both.cover = mix(first.cover, 1.0, second.cover);
  both.shade = mix(first.shade, 1.0, second.shade);
  return both;
}

fn darker(first: Shafts, second: Shafts) -> Shafts {
  if (second.fraction > first.fraction) {
    return second;
  }
  return first;
}

fn together(first: Flash, second: Flash) -> Flash {
  let direction = select(first.direction, second.direction, second.light.g > first.light.g);
  return Flash(first.light + second.light, direction, first.glow + second.glow);
}

fn deeper(first: Indoors, second: Indoors) -> Indoors {
  return Indoors(max(first.fraction, second.fraction), min(first.skyLight, second.skyLight));
}
