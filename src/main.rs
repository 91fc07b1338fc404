fn main() -> std::process::ExitCode {
    minefield::cli::run()
}
