#![no_main]

banrye::fuzz!(banrye::bread::Bread);
