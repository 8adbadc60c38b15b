//! The corpus and the messages are compiled into the library, so a change there needs a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=corpus");
    println!("cargo::rerun-if-changed=messages");
}
