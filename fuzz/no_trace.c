// See build.rs. It is C because cargo-fuzz instruments all Rust.
void no_trace(void) {}
