#![no_main]

banrye::fuzz!(banrye::rudolph::Rudolph);
