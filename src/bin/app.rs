//! The WebAssembly program, which runs in both the page and its worker.

use water_jugs::app;

/// Smaller and faster than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    app::start();
}
