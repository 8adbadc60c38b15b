#![no_main]

use banrye_fuzz::planted;

banrye::fuzz!(banrye::rudolph::Rudolph, planted::rudolph);
