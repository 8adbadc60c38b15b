#![no_main]

banrye::fuzz!(banrye::medusa::Medusa);
