#![no_main]

banrye::fuzz!(banrye::ruin::Ruin);
