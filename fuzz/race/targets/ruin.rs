#![no_main]

use banrye_fuzz::planted;

banrye::fuzz!(banrye::ruin::Ruin, planted::ruin);
