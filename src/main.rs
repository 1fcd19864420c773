//! Starts Toebeats: from the command line natively, and from the page's address on the web.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    toebeats::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    use toebeats::platform::{Host, host, open_window};
    open_window(String::new(), async { toebeats::scenes::run(Host::default(), host::launch()).await });
}
