# Building and running a person's program.

## Files in place of the standard streams

program-output-path-in-module = { $file } writes to { $path }. banrye cannot redirect that path in a program with modules, and will not risk your own file, so nothing was run. Take the folder out of the path, or print to standard output
program-output-path-in-header = a header writes to { $path }. banrye cannot redirect that path in a header that is found by an absolute path, and will not risk your own file, so nothing was run. Take the folder out of the path, or print to standard output
