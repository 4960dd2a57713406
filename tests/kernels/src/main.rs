//! Runs the same check as `cargo test`, on the kernel of the processor that it is built for. `.ci/kernels` builds it.

fn main() {
    let name = if cfg!(target_arch = "wasm32") { "wasm" } else { "neon" };
    boggle::internal::check_kernel(name.parse().expect("this build has no such kernel"));
}
