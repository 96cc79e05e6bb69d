# Read by llama.cpp's build. llama-cpp-python forces this option on in the cache, yet never loads
# the library that it builds. A plain variable takes precedence over the cache.
set(LLAMA_BUILD_COMMON OFF)
