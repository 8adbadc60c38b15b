#![no_main]

banrye::fuzz!(banrye::maze::Maze);
