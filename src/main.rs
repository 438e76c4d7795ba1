fn main() -> std::process::ExitCode {
    ringbreaker::main()
}
