//! The corpus is compiled into the library, so a new file there needs a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=corpus");
}
