"""From kernels to machine code, and keeping that on disk. A start from the cache loads no numba."""
