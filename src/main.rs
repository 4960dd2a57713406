//! The `boggle` program.

fn main() -> std::process::ExitCode {
    boggle::internal::main()
}
