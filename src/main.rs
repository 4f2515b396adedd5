fn main() -> std::process::ExitCode {
    galactic_conquest::run()
}
