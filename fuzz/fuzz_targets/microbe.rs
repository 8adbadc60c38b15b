#![no_main]

banrye::fuzz!(banrye::microbe::Microbe);
