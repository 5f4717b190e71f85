// Two numbers from 0 to 1 that cover their range evenly, both among neighboring rays and over one texel's successive ones.

// Each is a lattice, with these steps across and down. Four times them is Roberts's R2 sequence, so the lattices stay even
// where a block's texels have already shared out the quarters of the range.
const JITTER_LATTICES = mat2x2f(0.3924601, 0.6887194, 0.4387194, 0.6424601);
const JITTER_STEPS = vec2f(0.4142136, 0.618034);

fn jitterOf(ray: vec2f, jitterIndex: f32) -> vec2f {
  return fract(fract(ray * JITTER_LATTICES) + jitterIndex * JITTER_STEPS);
}
