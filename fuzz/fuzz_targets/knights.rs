#![no_main]

banrye::fuzz!(banrye::knights::Knights);
