#![no_main]

banrye::fuzz!(banrye::battle::Battle);
