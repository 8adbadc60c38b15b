#![no_main]

banrye::fuzz!(banrye::forest::Forest, own_solver::solve);
