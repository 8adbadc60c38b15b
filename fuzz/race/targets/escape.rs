#![no_main]

use banrye_fuzz::planted;

banrye::fuzz!(banrye::escape::Escape, planted::escape);
