// What an invocation keeps through a long loop waits in workgroup memory, where it holds no registers. None reads another's.

const INVOCATIONS = 64;

// The entry point sets it to its `local_invocation_index`.
var<private> invocation: u32;
