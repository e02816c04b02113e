//! `include_dir!` cannot tell Cargo which files it embeds, so this does.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/classes");
    println!("cargo::rerun-if-changed=../../assets/scenarios");
    println!("cargo::rerun-if-changed=../../assets/systems");
    println!("cargo::rerun-if-changed=../../assets/rules");
}
