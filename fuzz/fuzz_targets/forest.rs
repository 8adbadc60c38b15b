#![no_main]

banrye::fuzz!(banrye::forest::Forest);
