#![no_main]

banrye::fuzz!(banrye::escape::Escape);
