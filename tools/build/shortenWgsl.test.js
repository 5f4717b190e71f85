import shortenWgsl from "./shortenWgsl.cjs";
import wgslToModule from "./wgsl.cjs";

test.each([
  [
    "parameters and variables, but no global, member or attribute",
    `const SCALE = 2.0;
     struct Ray { meters: f32, }
     @compute @workgroup_size(8, 8)
     fn main(@builtin(position) position: vec4f, ray: Ray,) { let meters = ray.meters * SCALE; use(meters, position); }`,
    "const SCALE=2.;struct Ray{meters:f32}@compute@workgroup_size(8,8)" +
      "fn main(@builtin(position)a:vec4f,b:Ray){let c=b.meters*SCALE;use(c,a);}",
  ],
  [
    "a local that hides a function, only after its own statement",
    "fn size(v: vec3f) -> f32 { let length = length(v); return length; }",
    "fn size(a:vec3f)->f32{let b=length(a);return b;}",
  ],
  [
    "a local that hides a global, only within its block or loop",
    "fn run() { if (x) { let light = 1; use(light); } use(light); for (var step = 0; step < 2; step++) { use(step); } step(); }",
    "fn run(){if(x){let a=1;use(a);}use(light);for(var b=0;b<2;b++){use(b);}step();}",
  ],
  [
    "locals, to no name that the function already uses",
    "fn run(first: f32) { var<function> second = a + c.b; const third = 1; use(first, second, third); }",
    "fn run(b:f32){var<function>d=a+c.b;const e=1;use(b,d,e);}",
  ],
  [
    "floats, which stay floats",
    "const A = array(0.0, 10.0, 0.25, 10.05, 1.0e-3, 0.5f, 0, 10u, 0x0fu);",
    "const A=array(0.,10.,.25,10.05,1.0e-3,.5f,0,10u,0x0fu);",
  ],
  [
    "spaces, but for those that keep two operators apart",
    "const A: array<f32, 2> = f(x - -y, x / *p, x >= y, x && y, x & &y);",
    "const A:array<f32,2> =f(x- -y,x/ *p,x>=y,x&&y,x& &y);",
  ],
])("it shortens %s", (_what, code, short) => expect(shortenWgsl(code)).toBe(short));

test("only shipped shaders are shortened, and neither the slots nor Babylon's dialect", () => {
  const code = "fn half(whole: f32) -> f32 { return 0.5 * whole; }";
  expect(wgslToModule(code, { isShipped: true })).toContain("fn half(a:f32)->f32{return.5*a;}");
  expect(wgslToModule(code)).toContain(code);
  expect(wgslToModule(code, { isShipped: true, path: "core/src/slots/slots.wgsl" })).toContain(code);
  for (const line of ["#ifdef FOG", "varying screen: vec2f;"])
    expect(wgslToModule(`${line}\n${code}`, { isShipped: true })).toContain(code);
});
