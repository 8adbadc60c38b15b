#![no_main]

banrye::fuzz!(banrye::turret::Turret);
