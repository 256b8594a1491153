fn main() {
    println!("cargo::rerun-if-changed=loader.ld");
    println!("cargo::rustc-link-arg-bins=--script={}/loader.ld", env!("CARGO_MANIFEST_DIR"));
}
