"""C and C++, compiled by Clang as WebAssembly. The JavaScript that hosts it is in compiler/.

program         a source as a `Program`
source          its functions and numbers, and the calls to try if it has no main
toolchain       asks for Clang, the linker or a run
building        compiles it, with the repairs that other compilers do not need
instrumenting   puts the tracer's hooks into Clang's output
complaints      Clang's errors and warnings as findings
tracing         what the tracer recorded, as a `Trace`
"""
