#![no_main]

use banrye_fuzz::planted;

banrye::fuzz!(banrye::forest::Forest, planted::forest);
