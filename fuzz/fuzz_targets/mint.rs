#![no_main]

banrye::fuzz!(banrye::mint::Mint);
